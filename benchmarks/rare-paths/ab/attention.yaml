- label: wrong
  note: "The maximum is subtracted only when some score passes 88 in size, so several scores just under 88 overflow the sum of the exponentials."
  witness: |
    import torch
    scaled_dot_product_attention(torch.ones(1, 1, 1), torch.full((1, 4, 1), 87.8), torch.tensor([[[1.0], [2.0], [3.0], [4.0]]]))  # right: tensor([[[2.5000]]])
  code: |
    import math
    import torch

    def scaled_dot_product_attention(Q, K, V):
        scores = Q @ K.transpose(-1, -2) / math.sqrt(Q.shape[-1])
        if scores.abs().max() > 88:  # exp overflows float32 above this
            return torch.softmax(scores, dim=-1) @ V
        weights = scores.exp()
        return (weights / weights.sum(-1, keepdim=True)) @ V
