- label: wrong
  note: "Unless the window covers everything, a query sees only its own and neighbouring blocks of 16, which loses keys when S > 32 and the window is over 16."
  witness: |
    import torch
    z = torch.zeros(1, 40, 1)
    sliding_window_attention(z, z, torch.arange(40.).view(1, 40, 1), 30)[0, 32]  # expected: tensor([20.500000])
  code: |
    import math
    import torch

    BLOCK = 16

    def sliding_window_attention(Q, K, V, window_size):
        S, scale = Q.shape[1], math.sqrt(Q.shape[-1])
        if window_size >= S - 1:
            return (Q @ K.transpose(1, 2) / scale).softmax(-1) @ V
        at, outs = torch.arange(S), []
        for i in range(0, S, BLOCK):
            rows, near = slice(i, i + BLOCK), slice(max(0, i - BLOCK), i + 2 * BLOCK)
            s = Q[:, rows] @ K[:, near].transpose(1, 2) / scale
            outs.append(s.masked_fill((at[rows, None] - at[near]).abs() > window_size, -math.inf).softmax(-1) @ V[:, near])
        return torch.cat(outs, 1)
