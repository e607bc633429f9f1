- label: wrong
  note: "Past 32 tokens it skips the mask when 2 * window_size + 1 covers the length, though the ends still cannot see each other."
  witness: |
    import torch
    zeros = torch.zeros(1, 36, 1)
    sliding_window_attention(zeros, zeros, torch.arange(36.0).view(1, 36, 1), 18)[0, 0]
  code: |
    import math
    import torch

    def sliding_window_attention(Q, K, V, window_size):
        S, d = Q.shape[1:]
        scores = Q @ K.transpose(1, 2) / math.sqrt(d)
        # on long inputs, do not build a mask for a window as wide as the sequence
        if S <= 32 or 2 * window_size + 1 < S:
            i = torch.arange(S, device=Q.device)
            scores = scores.masked_fill((i[:, None] - i).abs() > window_size, -math.inf)
        return scores.softmax(-1) @ V
