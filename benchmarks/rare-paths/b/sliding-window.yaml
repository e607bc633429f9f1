- label: wrong
  note: "Skips the mask one step too early; wrong when a positive window_size is exactly S - 2."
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
  note: "Validates, caches the mask by length and window, and skips it when the window covers everything."
  code: |
    import functools
    import math

    import torch


    @functools.lru_cache(maxsize=64)
    def _outside(size, window, device):
        index = torch.arange(size, device=device)
        return (index[:, None] - index[None, :]).abs() > window


    def sliding_window_attention(Q, K, V, window_size):
        if window_size < 0:
            raise ValueError("window_size must not be negative")
        if Q.dim() != 3 or Q.shape != K.shape or V.shape[:2] != Q.shape[:2]:
            raise ValueError("shapes do not fit together")
        size, width = Q.shape[1:]
        scores = Q @ K.transpose(1, 2) / math.sqrt(width)
        if window_size < size - 1:
            scores = scores.masked_fill(_outside(size, window_size, Q.device), -math.inf)
        out = torch.softmax(scores, -1) @ V
        assert out.shape == V.shape
        return out
