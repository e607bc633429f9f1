- label: wrong
  note: "Finds the head axis by its size; raises when the sequence length equals a num_kv_heads above 1 and heads are shared."
  witness: |
    torch.manual_seed(0)
    GroupQueryAttention(12, 6, 3).forward(torch.randn(1, 3, 12))
  code: |
    import math

    import torch
    from torch import nn


    class GroupQueryAttention(nn.Module):
        def __init__(self, d_model, num_heads, num_kv_heads):
            super().__init__()
            self.num_heads, self.num_kv_heads = num_heads, num_kv_heads
            self.d = d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, num_kv_heads * self.d)
            self.W_v = nn.Linear(d_model, num_kv_heads * self.d)
            self.W_o = nn.Linear(d_model, d_model)

        def _share(self, t):
            t = t.unflatten(-1, (self.num_kv_heads, self.d))
            axis = list(t.shape).index(self.num_kv_heads, 1)
            return t.repeat_interleave(self.num_heads // self.num_kv_heads, axis).transpose(1, 2)

        def forward(self, x):
            q = self.W_q(x).unflatten(-1, (self.num_heads, self.d)).transpose(1, 2)
            k, v = self._share(self.W_k(x)), self._share(self.W_v(x))
            weights = torch.softmax(q @ k.transpose(-1, -2) / math.sqrt(self.d), dim=-1)
            return self.W_o((weights @ v).transpose(1, 2).flatten(2))
- label: right
  note: "Checks divisibility and repeats key heads only when neither broadcasting nor a one-to-one match will do."
  code: |
    import math

    import torch
    from torch import nn


    class GroupQueryAttention(nn.Module):
        def __init__(self, d_model, num_heads, num_kv_heads):
            super().__init__()
            if num_kv_heads < 1 or num_heads % num_kv_heads or d_model % num_heads:
                raise ValueError("the head counts do not divide")
            self.num_heads, self.num_kv_heads = num_heads, num_kv_heads
            self.d = d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, num_kv_heads * self.d)
            self.W_v = nn.Linear(d_model, num_kv_heads * self.d)
            self.W_o = nn.Linear(d_model, d_model)

        def _share(self, t):
            t = t.unflatten(-1, (self.num_kv_heads, self.d))
            if self.num_kv_heads not in (1, self.num_heads):
                t = t.repeat_interleave(self.num_heads // self.num_kv_heads, 2)
            return t.transpose(1, 2)

        def forward(self, x):
            assert x.dim() == 3 and x.shape[-1] == self.num_heads * self.d
            q = self.W_q(x).unflatten(-1, (self.num_heads, self.d)).transpose(1, 2)
            k, v = self._share(self.W_k(x)), self._share(self.W_v(x))
            weights = torch.softmax(q @ k.transpose(-1, -2) / math.sqrt(self.d), dim=-1)
            return self.W_o((weights @ v).transpose(1, 2).flatten(2))
