- label: wrong
  note: "The no-mask shortcut is off by one; at window_size = S - 2 the first and last tokens see each other."
  witness: |
    sliding_window_attention(torch.zeros(1, 3, 1), torch.zeros(1, 3, 1), torch.tensor([[[0.0], [6.0], [12.0]]]), 1)
  code: |
    import math
    import torch

    def sliding_window_attention(Q, K, V, window_size):
        S, d = Q.shape[1:]
        scores = Q @ K.transpose(1, 2) / math.sqrt(d)
        if window_size == 0 or window_size + 1 < S - 1:  # otherwise the window covers everything
            i = torch.arange(S)
            scores = scores.masked_fill((i[:, None] - i).abs() > window_size, -math.inf)
        return scores.softmax(-1) @ V
