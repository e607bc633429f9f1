- label: wrong
  note: "Guesses a sequence-first layout when the first axis is longer than the second; wrong for three sequences of two tokens."
  witness: |
    torch.manual_seed(0)
    GPT2Block(8, 2)(torch.randn(3, 2, 8))
  code: |
    import math

    import torch
    from torch import nn


    class GPT2Block(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.num_heads, self.d = num_heads, d_model // num_heads
            self.ln1 = nn.LayerNorm(d_model)
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)
            self.ln2 = nn.LayerNorm(d_model)
            self.mlp = nn.Sequential(nn.Linear(d_model, 4 * d_model), nn.GELU(), nn.Linear(4 * d_model, d_model))

        def _attend(self, x):
            S = x.shape[1]
            q, k, v = (
                layer(x).unflatten(-1, (self.num_heads, self.d)).transpose(1, 2)
                for layer in (self.W_q, self.W_k, self.W_v)
            )
            scores = q @ k.transpose(-1, -2) / math.sqrt(self.d)
            scores = scores.masked_fill(torch.ones(S, S, dtype=torch.bool).triu(1), -math.inf)
            return self.W_o((scores.softmax(-1) @ v).transpose(1, 2).flatten(2))

        def forward(self, x):
            if x.shape[0] > x.shape[1] > 1:
                return self.forward(x.transpose(0, 1)).transpose(0, 1)
            h = x + self._attend(self.ln1(x))
            return h + self.mlp(self.ln2(h))
- label: right
  note: "Checks shapes and keeps a causal mask that grows on demand and is sliced to length."
  code: |
    import math

    import torch
    from torch import nn


    class GPT2Block(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            if num_heads < 1 or d_model % num_heads:
                raise ValueError("num_heads must divide d_model")
            self.num_heads, self.d = num_heads, d_model // num_heads
            self.ln1 = nn.LayerNorm(d_model)
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)
            self.ln2 = nn.LayerNorm(d_model)
            self.mlp = nn.Sequential(nn.Linear(d_model, 4 * d_model), nn.GELU(), nn.Linear(4 * d_model, d_model))
            self._mask = None

        def _future(self, S, device):
            if self._mask is None or len(self._mask) < S or self._mask.device != device:
                size = max(S, 16)
                self._mask = torch.ones(size, size, dtype=torch.bool, device=device).triu(1)
            return self._mask[:S, :S]

        def _attend(self, x):
            S = x.shape[1]
            q, k, v = (
                layer(x).unflatten(-1, (self.num_heads, self.d)).transpose(1, 2)
                for layer in (self.W_q, self.W_k, self.W_v)
            )
            scores = q @ k.transpose(-1, -2) / math.sqrt(self.d)
            if S > 1:
                scores = scores.masked_fill(self._future(S, x.device), -math.inf)
            return self.W_o((scores.softmax(-1) @ v).transpose(1, 2).flatten(2))

        def forward(self, x):
            if x.dim() == 2:
                return self.forward(x[None])[0]
            assert x.dim() == 3 and x.shape[-1] == self.num_heads * self.d
            h = x + self._attend(self.ln1(x))
            return h + self.mlp(self.ln2(h))
