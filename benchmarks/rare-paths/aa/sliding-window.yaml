- label: wrong
  note: "The banded path for long inputs with a window of 1 or 2 clamps its indices, so queries at the ends count the edge key more than once."
  witness: |
    import torch
    V = torch.zeros(1, 40, 1); V[0, 0] = 6
    sliding_window_attention(torch.zeros(1, 40, 1), torch.ones(1, 40, 1), V, 1)[0, 0].item()  # right: 3.0
  code: |
    import math
    import torch

    def sliding_window_attention(Q, K, V, window_size):
        S, d = Q.shape[1:]
        i = torch.arange(S)
        if S > 32 and window_size <= 2:
            j = (i[:, None] + torch.arange(-window_size, window_size + 1)).clamp(0, S - 1)
            w = ((Q[:, :, None] * K[:, j]).sum(-1) / math.sqrt(d)).softmax(-1)
            return (w[..., None] * V[:, j]).sum(2)
        s = Q @ K.transpose(1, 2) / math.sqrt(d)
        return s.masked_fill((i[:, None] - i).abs() > window_size, -math.inf).softmax(-1) @ V
