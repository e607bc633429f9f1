- label: wrong
  note: "Guesses a sequence-first layout when B > S > 1; wrong for B = 3 and S = 2."
  witness: |
    torch.manual_seed(0)
    GPT2Block(4, 2)(torch.randn(3, 2, 4))
  code: |
    import math

    import torch
    from torch import nn


    class GPT2Block(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h, self.d = num_heads, d_model // num_heads
            self.ln1, self.ln2 = nn.LayerNorm(d_model), nn.LayerNorm(d_model)
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))
            self.mlp = nn.Sequential(nn.Linear(d_model, 4 * d_model), nn.GELU(), nn.Linear(4 * d_model, d_model))

        def forward(self, x):
            if x.shape[0] > x.shape[1] > 1:
                return self.forward(x.transpose(0, 1)).transpose(0, 1)
            S = x.shape[1]
            y = self.ln1(x)
            q, k, v = (W(y).unflatten(-1, (self.h, self.d)).transpose(1, 2) for W in (self.W_q, self.W_k, self.W_v))
            scores = q @ k.transpose(-1, -2) / math.sqrt(self.d)
            scores = scores.masked_fill(torch.ones(S, S).triu(1).bool(), -math.inf)
            h = x + self.W_o((scores.softmax(-1) @ v).transpose(1, 2).flatten(2))
            return h + self.mlp(self.ln2(h))
- label: right
  note: "Validates, keeps a growing causal mask outside the state dict, and skips it for one token."
  code: |
    import math

    import torch
    from torch import nn


    class GPT2Block(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            if num_heads < 1 or d_model % num_heads:
                raise ValueError("num_heads must divide d_model")
            self.d_model, self.h, self.d = d_model, num_heads, d_model // num_heads
            self.ln1, self.ln2 = nn.LayerNorm(d_model), nn.LayerNorm(d_model)
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))
            self.mlp = nn.Sequential(nn.Linear(d_model, 4 * d_model), nn.GELU(), nn.Linear(4 * d_model, d_model))
            self._mask = None

        def _future(self, size, device):
            if self._mask is None or len(self._mask) < size or self._mask.device != device:
                self._mask = torch.ones(size, size, dtype=torch.bool, device=device).triu(1)
            return self._mask[:size, :size]

        def forward(self, x):
            if x.dim() != 3 or x.shape[-1] != self.d_model:
                raise ValueError("x must have shape (B, S, d_model)")
            y = self.ln1(x)
            q, k, v = (W(y).unflatten(-1, (self.h, self.d)).transpose(1, 2) for W in (self.W_q, self.W_k, self.W_v))
            scores = q @ k.transpose(-1, -2) / math.sqrt(self.d)
            if x.shape[1] > 1:
                scores = scores.masked_fill(self._future(x.shape[1], x.device), -math.inf)
            h = x + self.W_o((scores.softmax(-1) @ v).transpose(1, 2).flatten(2))
            assert h.shape == x.shape
            return h + self.mlp(self.ln2(h))
