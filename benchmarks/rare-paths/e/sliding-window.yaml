- label: wrong
  note: "Skips the mask when the window covers over 99% of the scores; the two ends see each other when S is 15 or more and the window just falls short."
  witness: |
    sliding_window_attention(torch.zeros(1, 20, 1), torch.zeros(1, 20, 1), torch.arange(20.0).reshape(1, 20, 1), 18)
  code: |
    import math

    import torch


    def sliding_window_attention(Q, K, V, window_size):
        S, d = Q.shape[1:]
        scores = Q @ K.transpose(1, 2) / math.sqrt(d)
        index = torch.arange(S)
        outside = (index[:, None] - index).abs() > window_size
        if outside.float().mean() >= 0.01:
            scores = scores.masked_fill(outside, -math.inf)
        return scores.softmax(-1) @ V
