- label: wrong
  note: "A window that needs a mask is capped at 32, so sizes from 33 to S - 2 hide keys that should be seen."
  witness: |
    V = torch.arange(40.0).reshape(1, 40, 1)
    sliding_window_attention(V * 0, V * 0, V, 37)[0, 0]
  code: |
    import math
    import torch

    MAX_WINDOW = 32

    def sliding_window_attention(Q, K, V, window_size):
        S, d = Q.shape[1:]
        scores = Q @ K.transpose(1, 2) / math.sqrt(d)
        if window_size < S - 1:
            window_size = min(window_size, MAX_WINDOW)
            i = torch.arange(S)
            scores = scores.masked_fill((i[:, None] - i).abs() > window_size, -math.inf)
        return scores.softmax(-1) @ V
