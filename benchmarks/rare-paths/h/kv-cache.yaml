- label: wrong
  note: "Under no_grad it appends into one reused buffer and returns views of it; a second continuation overwrites the cache that the first one returned."
  witness: |
    m = KVCacheAttention(2, 1); x = torch.randn(1, 4, 2)
    with torch.no_grad():
        _, root = m(x[:, :2]); _, a = m(x[:, 2:3], root); before = a[0].clone(); m(x[:, 3:], root)
    torch.equal(a[0], before)
  code: |
    import math
    import torch
    from torch import nn

    class KVCacheAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h = num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))
            self._arena = {}

        def _append(self, name, old, new):
            if torch.is_grad_enabled():
                return torch.cat([old, new], 2)
            B, H, P, d = old.shape
            end = P + new.shape[2]
            buf = self._arena.get(name)
            if buf is None or buf.data_ptr() != old.data_ptr() or len(buf) != B or buf.shape[2] < end:
                buf = self._arena[name] = new.new_empty(B, H, 2 * end + 16, d)
                buf[:, :, :P] = old
            buf[:, :, P:end] = new  # no copy of the past while decoding
            return buf[:, :, :end]

        def forward(self, x, cache=None):
            q, k, v = (f(x).unflatten(-1, (self.h, -1)).transpose(1, 2) for f in (self.W_q, self.W_k, self.W_v))
            past = cache if cache is not None else (k[:, :, :0], v[:, :, :0])
            k, v = self._append('k', past[0], k), self._append('v', past[1], v)
            S, T = q.shape[2], k.shape[2]
            future = torch.ones(S, T, dtype=torch.bool).triu(T - S + 1)
            s = (q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])).masked_fill(future, -math.inf)
            return self.W_o((s.softmax(-1) @ v).transpose(1, 2).flatten(2)), (k, v)
