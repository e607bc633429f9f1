- label: right
  note: "Zero-window shortcut without gradients, no mask for wide windows, query blocks with cached band masks."
  code: |
    import math
    from functools import lru_cache
    import torch

    @lru_cache(maxsize=256)
    def _outside(rows, cols, shift, window):
        with torch.inference_mode(False):
            return (torch.arange(rows)[:, None] + shift - torch.arange(cols)).abs() > window

    def sliding_window_attention(Q, K, V, window_size):
        assert window_size >= 0
        S, d = Q.shape[1:]
        if window_size == 0 and not (Q.requires_grad or K.requires_grad):
            return V.clone()
        if window_size >= S - 1:
            return (Q @ K.transpose(1, 2) / math.sqrt(d)).softmax(-1) @ V
        out = []
        for lo in range(0, S, 16):
            hi = min(S, lo + 16)
            a, b = max(0, lo - window_size), min(S, hi + window_size)
            s = Q[:, lo:hi] @ K[:, a:b].transpose(1, 2) / math.sqrt(d)
            s = s.masked_fill(_outside(hi - lo, b - a, lo - a, window_size).to(s.device), -math.inf)
            out.append(s.softmax(-1) @ V[:, a:b])
        return torch.cat(out, 1)
