- label: wrong
  note: "Skips the mask when the window is exactly as wide as the sequence; wrong near the ends when S = 2 * window_size + 1 > 1."
  witness: |
    sliding_window_attention(torch.zeros(1, 5, 1), torch.ones(1, 5, 1), torch.arange(5.0).reshape(1, 5, 1), 2)
  code: |
    import math

    import torch


    def sliding_window_attention(Q, K, V, window_size):
        S, d = Q.shape[1:]
        scores = Q @ K.mT / math.sqrt(d)
        if 2 * window_size + 1 != S:
            i = torch.arange(S)
            scores = scores.masked_fill((i[:, None] - i).abs() > window_size, -math.inf)
        return scores.softmax(-1) @ V
