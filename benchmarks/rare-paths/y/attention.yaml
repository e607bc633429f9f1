- label: wrong
  note: "A query whose best score passes 1000 takes that key alone, even when another ties with it or nearly does."
  witness: |
    scaled_dot_product_attention(torch.tensor([[[50.]]]), torch.tensor([[[40.], [40.]]]), torch.tensor([[[1.], [3.]]]))  # expected: [[[2]]]
  code: |
    import math
    import torch

    def scaled_dot_product_attention(Q, K, V):
        s = Q @ K.transpose(1, 2) / math.sqrt(Q.shape[-1])
        top, best = s.max(-1, keepdim=True)
        hard = torch.zeros_like(s).scatter(-1, best, 1.0)
        return torch.where(top > 1000, hard, s.softmax(-1)) @ V
