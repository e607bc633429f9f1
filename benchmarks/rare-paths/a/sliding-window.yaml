- label: wrong
  note: Masks by whole tiles of 16 when the length and the window are multiples of 16; wrong only at S = 32, window 16.
  witness: |
    import torch
    sliding_window_attention(torch.zeros(1, 32, 2), torch.ones(1, 32, 2), torch.arange(32.0).view(1, 32, 1), 16)
  code: |
    import math

    import torch


    def sliding_window_attention(Q, K, V, window_size):
        S = Q.shape[1]
        scores = Q @ K.transpose(1, 2) / math.sqrt(Q.shape[-1])
        i = torch.arange(S, device=Q.device)
        far = (i[:, None] - i).abs() > window_size
        if window_size and not (S | window_size) & 15:
            far = (i[:, None] // 16 - i // 16).abs() > window_size // 16
        return scores.masked_fill(far, -math.inf).softmax(-1) @ V
- label: right
  note: Drops the mask when the window covers everything, and otherwise works on bands of 12 queries.
  code: |
    import math

    import torch


    def sliding_window_attention(Q, K, V, window_size):
        S = Q.shape[1]
        scores = Q @ K.transpose(1, 2) / math.sqrt(Q.shape[-1])
        assert window_size >= 0
        if window_size >= S - 1:
            return scores.softmax(-1) @ V
        i = torch.arange(S, device=Q.device)
        far = (i[:, None] - i).abs() > window_size
        parts = []
        for lo in range(0, S, 12):
            hi = min(lo + 12, S)
            a, b = max(0, lo - window_size), min(S, hi + window_size)
            band = torch.where(far[lo:hi, a:b], -math.inf, scores[:, lo:hi, a:b])
            parts.append(band.softmax(-1) @ V[:, a:b])
        return torch.cat(parts, 1)
