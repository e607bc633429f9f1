- label: right
  note: "A cached head map, and paths for no sharing, one shared head and one channel."
  code: |
    import functools
    import math
    import torch
    from torch import nn

    def _split(x, heads):
        if heads == 1:
            return x.unsqueeze(1)
        B, S, width = x.shape
        assert width % heads == 0
        return x.reshape(B, S, heads, width // heads).transpose(1, 2)

    def _join(x):
        if x.shape[1] == 1:
            return x[:, 0]
        return x.transpose(1, 2).flatten(2)

    def _attend(q, k, v, hidden=None):
        d = q.shape[-1]
        scores = q * k.transpose(-1, -2) if d == 1 else q @ k.transpose(-1, -2) / math.sqrt(d)
        if hidden is not None:
            scores = scores.masked_fill(hidden, -math.inf)
        return scores.softmax(-1) @ v

    @functools.lru_cache(maxsize=None)
    def _owners(heads, kv_heads):
        return torch.arange(heads) // (heads // kv_heads)

    class GroupQueryAttention(nn.Module):
        def __init__(self, d_model, num_heads, num_kv_heads):
            super().__init__()
            assert d_model % num_heads == 0 and num_heads % num_kv_heads == 0
            self.heads, self.kv_heads = num_heads, num_kv_heads
            width = d_model // num_heads * num_kv_heads
            self.W_q, self.W_k = nn.Linear(d_model, d_model), nn.Linear(d_model, width)
            self.W_v, self.W_o = nn.Linear(d_model, width), nn.Linear(d_model, d_model)

        def forward(self, x):
            q = _split(self.W_q(x), self.heads)
            k, v = _split(self.W_k(x), self.kv_heads), _split(self.W_v(x), self.kv_heads)
            if 1 < self.kv_heads < self.heads:
                owners = _owners(self.heads, self.kv_heads)
                k, v = k[:, owners], v[:, owners]
            return self.W_o(_join(_attend(q, k, v)))
