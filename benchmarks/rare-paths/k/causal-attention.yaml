- label: right
  note: "Growing global mask, query blocks that read only visible keys, one-token shortcut without gradients."
  code: |
    import math
    import torch

    _future = None

    def _mask(n, device):
        global _future
        if _future is None or len(_future) < n or _future.device != device:
            size = max(8, 1 << (n - 1).bit_length())
            with torch.inference_mode(False):
                _future = torch.ones(size, size, dtype=torch.bool, device=device).triu_(1)
        return _future

    def causal_attention(Q, K, V):
        S, d = Q.shape[-2:]
        assert K.shape == Q.shape and V.shape[-2] == S
        if S == 1 and not (Q.requires_grad or K.requires_grad):
            return V.clone()
        future = _mask(S, Q.device)
        out = []
        for lo in range(0, S, 16):
            hi = min(lo + 16, S)
            s = Q[:, lo:hi] @ K[:, :hi].transpose(1, 2) / math.sqrt(d)
            s = s.masked_fill(future[lo:hi, :hi], -math.inf)
            out.append(torch.softmax(s, -1) @ V[:, :hi])
        return torch.cat(out, 1) if len(out) > 1 else out[0]
