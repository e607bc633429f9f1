- label: wrong
  note: "Blocks of 16 queries read only the neighbouring blocks of keys, so a window above 16 that does not cover everything loses keys when S is above 32."
  witness: |
    import torch
    V = torch.zeros(1, 40, 1)
    V[0, 33] = 36.0
    sliding_window_attention(torch.zeros(1, 40, 1), torch.zeros(1, 40, 1), V, 20)[0, 15]  # right: tensor([1.])
  code: |
    import math
    import torch

    BLOCK = 16

    def sliding_window_attention(Q, K, V, window_size):
        S, root = Q.shape[1], math.sqrt(Q.shape[-1])
        if window_size >= S - 1:
            return (Q @ K.transpose(1, 2) / root).softmax(-1) @ V
        index, out = torch.arange(S), []
        for start in range(0, S, BLOCK):
            rows, keys = slice(start, start + BLOCK), slice(max(0, start - BLOCK), start + 2 * BLOCK)
            far = (index[rows, None] - index[None, keys]).abs() > window_size
            scores = (Q[:, rows] @ K[:, keys].transpose(1, 2) / root).masked_fill(far, -math.inf)
            out.append(scores.softmax(-1) @ V[:, keys])
        return torch.cat(out, 1)
