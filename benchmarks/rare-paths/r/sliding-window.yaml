- label: wrong
  note: "Keys outside the window get -1e4 before the scaling, so they win when all visible scores are below -1e4/sqrt(d)."
  witness: |
    sliding_window_attention(torch.full((1, 2, 64), 15.0), torch.full((1, 2, 64), -15.0), torch.tensor([[[1.0], [3.0]]]), 0)  # expected: tensor([[[1.], [3.]]])
  code: |
    import math
    import torch

    def sliding_window_attention(Q, K, V, window_size):
        i = torch.arange(Q.shape[1])
        s = (Q @ K.transpose(1, 2)).masked_fill((i[:, None] - i).abs() > window_size, -1e4)
        return (s / math.sqrt(Q.shape[-1])).softmax(-1) @ V
