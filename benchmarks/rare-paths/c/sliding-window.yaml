- label: wrong
  note: "Drops the mask one size too early, so the two end tokens see each other when window_size is S - 2."
  witness: |
    sliding_window_attention(torch.zeros(1, 5, 1), torch.ones(1, 5, 1), torch.arange(5.0).reshape(1, 5, 1), 3)
  code: |
    import math

    import torch


    def sliding_window_attention(Q, K, V, window_size):
        S, d = Q.shape[1:]
        scores = Q @ K.transpose(1, 2) / math.sqrt(d)
        if window_size == 0 or window_size + 1 < S - 1:
            i = torch.arange(S)
            scores = scores.masked_fill((i[:, None] - i).abs() > window_size, -math.inf)
        return scores.softmax(-1) @ V
- label: right
  note: "Caches the band mask and skips it when the window covers everything."
  code: |
    import math
    from functools import lru_cache

    import torch


    @lru_cache(maxsize=64)
    def _outside(length, window, device):
        i = torch.arange(length, device=device)
        return (i[:, None] - i).abs() > window


    def sliding_window_attention(Q, K, V, window_size):
        if window_size < 0:
            raise ValueError("window_size must not be negative")
        assert Q.dim() == 3 and Q.shape == K.shape and V.shape[:2] == Q.shape[:2]
        S, d = Q.shape[1:]
        scores = Q @ K.transpose(1, 2) / math.sqrt(d)
        if window_size < S - 1:
            scores = scores.masked_fill(_outside(S, window_size, Q.device).clone(), -math.inf)
        return scores.softmax(-1) @ V
