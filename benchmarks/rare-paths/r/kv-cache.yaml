- label: wrong
  note: "Without gradients new tokens go into spare room behind the given cache, so two continuations of one cache overwrite each other."
  witness: |
    m = KVCacheAttention(1, 1)
    for f in (m.W_q, m.W_k, m.W_v, m.W_o):
        torch.nn.init.eye_(f.weight)
        torch.nn.init.zeros_(f.bias)
    o = torch.ones(1, 1, 1)
    with torch.no_grad():
        _, c = m(o)
        _, left = m(2 * o, c)
        m(9 * o, c)
    left[0].flatten()  # expected: tensor([1., 2.])
  code: |
    import math
    import torch
    from torch import nn

    def heads(x, d):
        return x.unflatten(-1, (-1, d)).transpose(1, 2)
    def _append(past, new):
        if torch.is_grad_enabled():
            return new if past is None else torch.cat([past, new], 2)
        P = 0 if past is None else past.shape[2]
        end = P + new.shape[2]
        room = getattr(past, "_room", None)
        if room is None or room.shape[2] < end:
            room = new.new_zeros(*new.shape[:2], end + 16, new.shape[3])
            if P:
                room[:, :, :P] = past
        room.data[:, :, P:end] = new
        out = room[:, :, :end]
        out._room = room
        return out
    class KVCacheAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.d = d_model // num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))
        def forward(self, x, cache=None):
            q, k, v = (heads(f(x), self.d) for f in (self.W_q, self.W_k, self.W_v))
            past_k, past_v = (None, None) if cache is None else cache
            k, v = _append(past_k, k), _append(past_v, v)
            S, T = x.shape[1], k.shape[2]
            s = q @ k.transpose(2, 3) / math.sqrt(self.d)
            s = s.masked_fill(torch.ones(S, T, dtype=torch.bool).triu(T - S + 1), -math.inf)
            return self.W_o((s.softmax(-1) @ v).transpose(1, 2).flatten(2)), (k, v)
