- label: right
  note: "A cached distance table in a safe narrow type, no mask for a full window, and a path for window 0."
  code: |
    import functools
    import math
    import torch

    def _tracked(*tensors):
        return torch.is_grad_enabled() and any(t.requires_grad for t in tensors)

    @functools.lru_cache(maxsize=16)
    def _gaps(S):
        i = torch.arange(S)
        return (i[:, None] - i).abs().to(torch.int8 if S <= 127 else torch.int64)

    def sliding_window_attention(Q, K, V, window_size):
        S, d = Q.shape[1:]
        if (window_size == 0 or S == 1) and not _tracked(Q, K, V):
            return V.clone()
        scores = Q.double() @ K.double().transpose(1, 2) / math.sqrt(d)
        if window_size < S - 1:
            scores = scores.masked_fill(_gaps(S) > window_size, -math.inf)
        return (scores.softmax(-1) @ V.double()).float()
