- label: right
  note: guided-diffusion style
  code: |
    import math
    import torch


    def timestep_embedding(timesteps, dim, max_period):
        half = dim // 2
        freqs = torch.exp(-math.log(max_period) * torch.arange(half, dtype=torch.float32) / half)
        args = timesteps[:, None].float() * freqs[None]
        emb = torch.cat([torch.cos(args), torch.sin(args)], dim=-1)
        if dim % 2:
            emb = torch.cat([emb, torch.zeros_like(emb[:, :1])], dim=-1)
        return emb
- label: right
  note: double loop
  code: |
    import math
    import torch


    def timestep_embedding(timesteps, dim, max_period):
        half = dim // 2
        out = torch.zeros(len(timesteps), dim)
        for b, t in enumerate(timesteps.tolist()):
            for i in range(half):
                angle = t / max_period ** (i / half)
                out[b, i] = math.cos(angle)
                out[b, half + i] = math.sin(angle)
        return out
- label: right
  note: polar in float64, transposed real view
  code: |
    import torch
    import torch.nn.functional as F


    def timestep_embedding(timesteps, dim, max_period):
        half = dim // 2
        a = timesteps.double().outer(max_period ** torch.linspace(0, -1, half + 1, dtype=torch.float64)[:-1])
        e = torch.view_as_real(torch.polar(torch.ones_like(a), a)).transpose(1, 2).flatten(1)
        return F.pad(e, (0, dim % 2)).float()
- label: wrong
  note: sines first
  code: |
    import math
    import torch


    def timestep_embedding(timesteps, dim, max_period):
        half = dim // 2
        freqs = torch.exp(-math.log(max_period) * torch.arange(half, dtype=torch.float32) / half)
        args = timesteps[:, None].float() * freqs[None]
        emb = torch.cat([torch.sin(args), torch.cos(args)], dim=-1)
        if dim % 2:
            emb = torch.cat([emb, torch.zeros_like(emb[:, :1])], dim=-1)
        return emb
- label: wrong
  note: no zero for an odd width
  code: |
    import torch
    import torch.nn.functional as F


    def timestep_embedding(timesteps, dim, max_period):
        half = dim // 2
        a = timesteps.double().outer(max_period ** torch.linspace(0, -1, half + 1, dtype=torch.float64)[:-1])
        e = torch.view_as_real(torch.polar(torch.ones_like(a), a)).transpose(1, 2).flatten(1)
        return e.float()
- label: wrong
  note: 2i / dim differs at odd widths
  code: |
    import math
    import torch


    def timestep_embedding(timesteps, dim, max_period):
        half = dim // 2
        out = torch.zeros(len(timesteps), dim)
        for b, t in enumerate(timesteps.tolist()):
            for i in range(half):
                angle = t / max_period ** (2 * i / dim)
                out[b, i] = math.cos(angle)
                out[b, half + i] = math.sin(angle)
        return out
- label: wrong
  note: frequencies cast to the dtype of the timesteps
  code: |
    import math
    import torch


    def timestep_embedding(timesteps, dim, max_period):
        half = dim // 2
        freqs = torch.exp(-math.log(max_period) * torch.arange(half, dtype=torch.float32) / half)
        args = timesteps[:, None].float() * freqs[None].to(timesteps)
        emb = torch.cat([torch.cos(args), torch.sin(args)], dim=-1)
        if dim % 2:
            emb = torch.cat([emb, torch.zeros_like(emb[:, :1])], dim=-1)
        return emb
