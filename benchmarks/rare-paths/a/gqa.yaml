- label: wrong
  note: Without autograd, reuses keys and values when given the same tensor object; stale if the caller refilled it.
  witness: |
    import torch
    torch.manual_seed(0)
    model, x = GroupQueryAttention(8, 4, 2), torch.randn(1, 3, 8)
    with torch.no_grad():
        model.forward(x)
        y = model.forward(x.mul_(-3))
    y
  code: |
    import math

    import torch
    from torch import nn


    class GroupQueryAttention(nn.Module):
        def __init__(self, d_model, num_heads, num_kv_heads):
            super().__init__()
            self.last = None
            self.d, self.group = d_model // num_heads, num_heads // num_kv_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, num_kv_heads * self.d)
            self.W_v = nn.Linear(d_model, num_kv_heads * self.d)
            self.W_o = nn.Linear(d_model, d_model)

        def heads(self, t):
            return t.unflatten(-1, (-1, self.d)).transpose(1, 2)

        def forward(self, x):
            q, k, v = self.heads(self.W_q(x)), self.heads(self.W_k(x)), self.heads(self.W_v(x))
            if not torch.is_grad_enabled():
                if self.last is not None and self.last[0] is x:
                    k, v = self.last[1:]
                self.last = (x, k, v)
            k, v = k.repeat_interleave(self.group, 1), v.repeat_interleave(self.group, 1)
            scores = q @ k.transpose(-1, -2) / math.sqrt(self.d)
            mixed = scores.softmax(-1) @ v
            return self.W_o(mixed.transpose(1, 2).flatten(2))
- label: wrong
  note: Guesses that heads and tokens are swapped in the keys when S = 3 = num_kv_heads = group = d.
  witness: |
    import torch
    torch.manual_seed(0)
    GroupQueryAttention(27, 9, 3).forward(torch.randn(1, 3, 27) * 3)
  code: |
    import math

    from torch import nn


    class GroupQueryAttention(nn.Module):
        def __init__(self, d_model, num_heads, num_kv_heads):
            super().__init__()
            self.d, self.group = d_model // num_heads, num_heads // num_kv_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, num_kv_heads * self.d)
            self.W_v = nn.Linear(d_model, num_kv_heads * self.d)
            self.W_o = nn.Linear(d_model, d_model)

        def heads(self, t):
            return t.unflatten(-1, (-1, self.d)).transpose(1, 2)

        def forward(self, x):
            q, k, v = self.heads(self.W_q(x)), self.heads(self.W_k(x)), self.heads(self.W_v(x))
            sizes = list(k.shape)
            if sizes[1:] == [self.group] * 3 and self.group > 2:
                k, v = k.transpose(1, 2), v.transpose(1, 2)
            k, v = k.repeat_interleave(self.group, 1), v.repeat_interleave(self.group, 1)
            scores = q @ k.transpose(-1, -2) / math.sqrt(self.d)
            mixed = scores.softmax(-1) @ v
            return self.W_o(mixed.transpose(1, 2).flatten(2))
- label: right
  note: Broadcasts a single KV head, skips the repeat for groups of one, and chunks the queries.
  code: |
    import math

    import torch
    from torch import nn


    class GroupQueryAttention(nn.Module):
        def __init__(self, d_model, num_heads, num_kv_heads):
            super().__init__()
            self.d, self.group = d_model // num_heads, num_heads // num_kv_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, num_kv_heads * self.d)
            self.W_v = nn.Linear(d_model, num_kv_heads * self.d)
            self.W_o = nn.Linear(d_model, d_model)

        def heads(self, t):
            assert t.shape[-1] % self.d == 0
            if t.shape[-1] == self.d:
                return t[:, None]
            return t.unflatten(-1, (-1, self.d)).transpose(1, 2)

        def forward(self, x):
            q, k, v = self.heads(self.W_q(x)), self.heads(self.W_k(x)), self.heads(self.W_v(x))
            if self.group > 1 and k.shape[1] > 1:
                owner = (torch.arange(q.shape[1]) // self.group).clamp_max(k.shape[1] - 1)
                k, v = k[:, owner], v[:, owner]
            scores = q * k.transpose(-1, -2) if self.d == 1 else q @ k.transpose(-1, -2) / math.sqrt(self.d)
            scores = (scores - scores.detach().amax(-1, keepdim=True)).clamp_min(-1e4)
            mixed = torch.cat([part.softmax(-1) @ v for part in scores.split(7, 2)], 2)
            return self.W_o(mixed.transpose(1, 2).flatten(2))
