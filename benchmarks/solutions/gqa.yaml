- label: right
  note: plain class with repeat_interleave
  code: |
    import math
    import torch
    import torch.nn as nn


    class GroupQueryAttention:
        def __init__(self, d_model, num_heads, num_kv_heads):
            self.num_heads = num_heads
            self.num_kv_heads = num_kv_heads
            self.d_k = d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, num_kv_heads * self.d_k)
            self.W_v = nn.Linear(d_model, num_kv_heads * self.d_k)
            self.W_o = nn.Linear(d_model, d_model)

        def forward(self, x):
            B, S, _ = x.shape
            q = self.W_q(x).view(B, S, self.num_heads, self.d_k).transpose(1, 2)
            k = self.W_k(x).view(B, S, self.num_kv_heads, self.d_k).transpose(1, 2)
            v = self.W_v(x).view(B, S, self.num_kv_heads, self.d_k).transpose(1, 2)
            repeats = self.num_heads // self.num_kv_heads
            k = k.repeat_interleave(repeats, dim=1)
            v = v.repeat_interleave(repeats, dim=1)
            scores = torch.matmul(q, k.transpose(-2, -1)) / math.sqrt(self.d_k)
            attn = torch.matmul(torch.softmax(scores, dim=-1), v)
            return self.W_o(attn.transpose(1, 2).contiguous().view(B, S, -1))
- label: right
  note: Llama style repeat_kv by expand
  code: |
    import torch
    import torch.nn as nn
    import torch.nn.functional as F


    def repeat_kv(x, n_rep):
        b, h, s, d = x.shape
        if n_rep == 1:
            return x
        return x[:, :, None].expand(b, h, n_rep, s, d).reshape(b, h * n_rep, s, d)


    class GroupQueryAttention(nn.Module):
        def __init__(self, d_model, num_heads, num_kv_heads):
            super().__init__()
            self.d_k = d_model // num_heads
            self.n_rep = num_heads // num_kv_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, num_kv_heads * self.d_k)
            self.W_v = nn.Linear(d_model, num_kv_heads * self.d_k)
            self.W_o = nn.Linear(d_model, d_model)

        def forward(self, x):
            b, s, c = x.shape
            q, k, v = (w(x).view(b, s, -1, self.d_k).transpose(1, 2) for w in (self.W_q, self.W_k, self.W_v))
            k, v = repeat_kv(k, self.n_rep), repeat_kv(v, self.n_rep)
            y = F.scaled_dot_product_attention(q, k, v)
            return self.W_o(y.transpose(1, 2).reshape(b, s, c))
- label: right
  note: grouped einsum with no copies
  code: |
    import torch
    import torch.nn as nn


    class GroupQueryAttention(nn.Module):
        def __init__(self, d_model, num_heads, num_kv_heads):
            super().__init__()
            self.d_k = d_model // num_heads
            self.g = num_kv_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, num_kv_heads * self.d_k)
            self.W_v = nn.Linear(d_model, num_kv_heads * self.d_k)
            self.W_o = nn.Linear(d_model, d_model)

        def forward(self, x):
            q = self.W_q(x).unflatten(-1, (self.g, -1, self.d_k))
            k = self.W_k(x).unflatten(-1, (self.g, self.d_k))
            v = self.W_v(x).unflatten(-1, (self.g, self.d_k))
            w = (torch.einsum("bigrd,bjgd->bgrij", q, k) * self.d_k ** -0.5).softmax(-1)
            return self.W_o(torch.einsum("bgrij,bjgd->bigrd", w, v).flatten(2))
- label: wrong
  note: repeat in place of repeat_interleave
  code: |
    import math
    import torch
    import torch.nn as nn


    class GroupQueryAttention:
        def __init__(self, d_model, num_heads, num_kv_heads):
            self.num_heads = num_heads
            self.num_kv_heads = num_kv_heads
            self.d_k = d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, num_kv_heads * self.d_k)
            self.W_v = nn.Linear(d_model, num_kv_heads * self.d_k)
            self.W_o = nn.Linear(d_model, d_model)

        def forward(self, x):
            B, S, _ = x.shape
            q = self.W_q(x).view(B, S, self.num_heads, self.d_k).transpose(1, 2)
            k = self.W_k(x).view(B, S, self.num_kv_heads, self.d_k).transpose(1, 2)
            v = self.W_v(x).view(B, S, self.num_kv_heads, self.d_k).transpose(1, 2)
            repeats = self.num_heads // self.num_kv_heads
            k = k.repeat(1, repeats, 1, 1)
            v = v.repeat(1, repeats, 1, 1)
            scores = torch.matmul(q, k.transpose(-2, -1)) / math.sqrt(self.d_k)
            attn = torch.matmul(torch.softmax(scores, dim=-1), v)
            return self.W_o(attn.transpose(1, 2).contiguous().view(B, S, -1))
- label: wrong
  note: adds a causal mask
  code: |
    import torch
    import torch.nn as nn
    import torch.nn.functional as F


    def repeat_kv(x, n_rep):
        b, h, s, d = x.shape
        if n_rep == 1:
            return x
        return x[:, :, None].expand(b, h, n_rep, s, d).reshape(b, h * n_rep, s, d)


    class GroupQueryAttention(nn.Module):
        def __init__(self, d_model, num_heads, num_kv_heads):
            super().__init__()
            self.d_k = d_model // num_heads
            self.n_rep = num_heads // num_kv_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, num_kv_heads * self.d_k)
            self.W_v = nn.Linear(d_model, num_kv_heads * self.d_k)
            self.W_o = nn.Linear(d_model, d_model)

        def forward(self, x):
            b, s, c = x.shape
            q, k, v = (w(x).view(b, s, -1, self.d_k).transpose(1, 2) for w in (self.W_q, self.W_k, self.W_v))
            k, v = repeat_kv(k, self.n_rep), repeat_kv(v, self.n_rep)
            y = F.scaled_dot_product_attention(q, k, v, is_causal=True)
            return self.W_o(y.transpose(1, 2).reshape(b, s, c))
- label: wrong
  note: scales by d_model over the number of kv heads
  code: |
    import math
    import torch
    import torch.nn as nn


    class GroupQueryAttention:
        def __init__(self, d_model, num_heads, num_kv_heads):
            self.num_heads = num_heads
            self.num_kv_heads = num_kv_heads
            self.d_k = d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, num_kv_heads * self.d_k)
            self.W_v = nn.Linear(d_model, num_kv_heads * self.d_k)
            self.W_o = nn.Linear(d_model, d_model)

        def forward(self, x):
            B, S, _ = x.shape
            q = self.W_q(x).view(B, S, self.num_heads, self.d_k).transpose(1, 2)
            k = self.W_k(x).view(B, S, self.num_kv_heads, self.d_k).transpose(1, 2)
            v = self.W_v(x).view(B, S, self.num_kv_heads, self.d_k).transpose(1, 2)
            repeats = self.num_heads // self.num_kv_heads
            k = k.repeat_interleave(repeats, dim=1)
            v = v.repeat_interleave(repeats, dim=1)
            scores = torch.matmul(q, k.transpose(-2, -1)) / math.sqrt(x.shape[-1] // self.num_kv_heads)
            attn = torch.matmul(torch.softmax(scores, dim=-1), v)
            return self.W_o(attn.transpose(1, 2).contiguous().view(B, S, -1))
- label: wrong
  note: merges the group axes in the wrong order
  code: |
    import torch
    import torch.nn as nn


    class GroupQueryAttention(nn.Module):
        def __init__(self, d_model, num_heads, num_kv_heads):
            super().__init__()
            self.d_k = d_model // num_heads
            self.g = num_kv_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, num_kv_heads * self.d_k)
            self.W_v = nn.Linear(d_model, num_kv_heads * self.d_k)
            self.W_o = nn.Linear(d_model, d_model)

        def forward(self, x):
            q = self.W_q(x).unflatten(-1, (self.g, -1, self.d_k))
            k = self.W_k(x).unflatten(-1, (self.g, self.d_k))
            v = self.W_v(x).unflatten(-1, (self.g, self.d_k))
            w = (torch.einsum("bigrd,bjgd->bgrij", q, k) * self.d_k ** -0.5).softmax(-1)
            return self.W_o(torch.einsum("bgrij,bjgd->birgd", w, v).flatten(2))
