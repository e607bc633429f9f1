- label: wrong
  note: "Takes an all-zero token for padding and hides it from later queries."
  witness: |
    torch.manual_seed(0)
    m = GPT2Block(4, 2)
    x = torch.randn(1, 3, 4)
    x[:, 0] = 0
    m(x)
  code: |
    import math

    import torch
    from torch import nn


    def split(t, heads):
        return t.reshape(t.shape[0], t.shape[1], heads, -1).transpose(1, 2)


    class GPT2Block(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h = num_heads
            self.ln1, self.ln2 = nn.LayerNorm(d_model), nn.LayerNorm(d_model)
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)
            self.mlp = nn.Sequential(nn.Linear(d_model, 4 * d_model), nn.GELU(), nn.Linear(4 * d_model, d_model))

        def forward(self, x):
            S = x.shape[1]
            z = self.ln1(x)
            q, k, v = (split(f(z), self.h) for f in (self.W_q, self.W_k, self.W_v))
            seen = torch.ones(S, S, dtype=torch.bool).tril() & (x != 0).any(-1)[:, None, None, :]
            seen = seen | torch.eye(S, dtype=torch.bool)
            s = (q @ k.transpose(2, 3) / math.sqrt(q.shape[-1])).masked_fill(~seen, -math.inf)
            h = x + self.W_o((s.softmax(-1) @ v).transpose(1, 2).flatten(2))
            return h + self.mlp(self.ln2(h))
- label: right
  note: "Keeps a mask that grows on demand, and skips it for one token."
  code: |
    import math

    import torch
    from torch import nn


    def _split(t, heads):
        if heads == 1:
            return t[:, None]
        B, S, width = t.shape
        return t.reshape(B, S, heads, width // heads).transpose(1, 2)


    def _attend(q, k, v, hidden=None):
        scores = q @ k.transpose(2, 3)
        if q.shape[-1] > 1:
            scores = scores / math.sqrt(q.shape[-1])
        if hidden is not None:
            scores = scores.masked_fill(hidden, -math.inf)
        return (scores.softmax(-1) @ v).transpose(1, 2).flatten(2)


    class GPT2Block(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            if num_heads < 1 or d_model % num_heads:
                raise ValueError("num_heads must divide d_model")
            self.d_model, self.num_heads = d_model, num_heads
            self.ln1, self.ln2 = nn.LayerNorm(d_model), nn.LayerNorm(d_model)
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)
            self.mlp = nn.Sequential(nn.Linear(d_model, 4 * d_model), nn.GELU(), nn.Linear(4 * d_model, d_model))
            self._future = None

        def _mask(self, S, device):
            if S == 1:
                return None
            if self._future is None or len(self._future) < S or self._future.device != device:
                size = max(16, 2 * S)
                self._future = torch.ones(size, size, dtype=torch.bool, device=device).triu(1)
            return self._future[:S, :S].clone()

        def forward(self, x):
            assert x.dim() == 3 and x.shape[2] == self.d_model
            z = self.ln1(x)
            q, k, v = (_split(f(z), self.num_heads) for f in (self.W_q, self.W_k, self.W_v))
            h = x + self.W_o(_attend(q, k, v, self._mask(x.shape[1], x.device)))
            return h + self.mlp(self.ln2(h))
