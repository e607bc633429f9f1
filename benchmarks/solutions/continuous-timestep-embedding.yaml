- label: right
  note: exp-log ladder, cat, pad
  code: |
    import math
    import torch
    import torch.nn.functional as F


    def get_timestep_embed(t, dim, max_period=10000):
        t = t.reshape(-1)
        half = dim // 2
        freqs = torch.exp(-math.log(max_period) * torch.arange(half, dtype=torch.float32) / half)
        args = t[:, None] * freqs[None]
        emb = torch.cat([args.cos(), args.sin()], dim=-1)
        if dim % 2:
            emb = F.pad(emb, (0, 1))
        return emb
- label: right
  note: preallocated, column by column
  code: |
    import torch


    def get_timestep_embed(t, dim, max_period=10000):
        if t.dim() == 2:
            t = t[:, 0]
        out = torch.zeros(len(t), dim)
        half = dim // 2
        for i in range(half):
            w = 1 / max_period ** (i / half)
            out[:, i] = torch.cos(t * w)
            out[:, half + i] = torch.sin(t * w)
        return out
- label: right
  note: complex exponential in float64, logspace
  code: |
    import torch


    def get_timestep_embed(t, dim, max_period=10000):
        half = dim // 2
        w = torch.logspace(0, -1, half + 1, base=max_period, dtype=torch.float64)[:-1]
        z = torch.exp(1j * torch.outer(t.flatten().double(), w))
        return torch.hstack([z.real, z.imag, w.new_zeros(z.shape[0], dim % 2)]).float()
- label: wrong
  note: scales t by 1000
  code: |
    import math
    import torch
    import torch.nn.functional as F


    def get_timestep_embed(t, dim, max_period=10000):
        t = t.reshape(-1) * 1000
        half = dim // 2
        freqs = torch.exp(-math.log(max_period) * torch.arange(half, dtype=torch.float32) / half)
        args = t[:, None] * freqs[None]
        emb = torch.cat([args.cos(), args.sin()], dim=-1)
        if dim % 2:
            emb = F.pad(emb, (0, 1))
        return emb
- label: wrong
  note: a column gives three axes
  code: |
    import math
    import torch
    import torch.nn.functional as F


    def get_timestep_embed(t, dim, max_period=10000):
        half = dim // 2
        freqs = torch.exp(-math.log(max_period) * torch.arange(half, dtype=torch.float32) / half)
        args = t[:, None] * freqs[None]
        emb = torch.cat([args.cos(), args.sin()], dim=-1)
        if dim % 2:
            emb = F.pad(emb, (0, 1))
        return emb
- label: wrong
  note: squeeze drops a batch of one
  code: |
    import math
    import torch
    import torch.nn.functional as F


    def get_timestep_embed(t, dim, max_period=10000):
        if t.dim() == 2:
            t = t.squeeze()
        half = dim // 2
        freqs = torch.exp(-math.log(max_period) * torch.arange(half, dtype=torch.float32) / half)
        args = t[:, None] * freqs[None]
        emb = torch.cat([args.cos(), args.sin()], dim=-1)
        if dim % 2:
            emb = F.pad(emb, (0, 1))
        return emb
- label: wrong
  note: sines computed from Python floats, so half the gradient is lost
  code: |
    import torch


    def get_timestep_embed(t, dim, max_period=10000):
        if t.dim() == 2:
            t = t[:, 0]
        out = torch.zeros(len(t), dim)
        half = dim // 2
        for i in range(half):
            w = 1 / max_period ** (i / half)
            out[:, i] = torch.cos(t * w)
            out[:, half + i] = torch.sin(torch.tensor(t.tolist()) * w)
        return out
