- label: right
  note: diffusers style
  code: |
    import math
    import torch
    import torch.nn.functional as F


    def get_timestep_embedding(timesteps, embedding_dim, flip_sin_to_cos=False, downscale_freq_shift=1, scale=1, max_period=10000):
        half = embedding_dim // 2
        exponent = -math.log(max_period) * torch.arange(half, dtype=torch.float32)
        exponent = exponent / (half - downscale_freq_shift)
        emb = timesteps[:, None].float() * torch.exp(exponent)[None, :]
        emb = scale * emb
        emb = torch.cat([torch.sin(emb), torch.cos(emb)], dim=-1)
        if flip_sin_to_cos:
            emb = torch.cat([emb[:, half:], emb[:, :half]], dim=-1)
        if embedding_dim % 2 == 1:
            emb = F.pad(emb, (0, 1))
        return emb
- label: right
  note: math in Python lists
  code: |
    import math
    import torch


    def get_timestep_embedding(timesteps, embedding_dim, flip_sin_to_cos=False, downscale_freq_shift=1, scale=1, max_period=10000):
        half = embedding_dim // 2
        rows = []
        for t in timesteps.tolist():
            angles = [scale * t * max_period ** (-i / (half - downscale_freq_shift)) for i in range(half)]
            sines, cosines = [math.sin(a) for a in angles], [math.cos(a) for a in angles]
            row = cosines + sines if flip_sin_to_cos else sines + cosines
            rows.append(row + [0.0] * (embedding_dim % 2))
        return torch.tensor(rows)
- label: right
  note: scale folded into a logspace ladder, roll to flip
  code: |
    import torch


    def get_timestep_embedding(timesteps, embedding_dim, flip_sin_to_cos=False, downscale_freq_shift=1, scale=1, max_period=10000):
        half = embedding_dim // 2
        w = scale * torch.logspace(0, -(half - 1) / (half - downscale_freq_shift), half, base=max_period)
        a = torch.outer(timesteps.float(), w)
        out = torch.zeros(len(timesteps), embedding_dim)
        out[:, :2 * half] = torch.hstack([a.sin(), a.cos()]).roll(half if flip_sin_to_cos else 0, 1)
        return out
- label: wrong
  note: scales the result
  code: |
    import math
    import torch
    import torch.nn.functional as F


    def get_timestep_embedding(timesteps, embedding_dim, flip_sin_to_cos=False, downscale_freq_shift=1, scale=1, max_period=10000):
        half = embedding_dim // 2
        exponent = -math.log(max_period) * torch.arange(half, dtype=torch.float32)
        exponent = exponent / (half - downscale_freq_shift)
        emb = timesteps[:, None].float() * torch.exp(exponent)[None, :]
        emb = torch.cat([torch.sin(emb), torch.cos(emb)], dim=-1)
        if flip_sin_to_cos:
            emb = torch.cat([emb[:, half:], emb[:, :half]], dim=-1)
        if embedding_dim % 2 == 1:
            emb = F.pad(emb, (0, 1))
        return scale * emb
- label: wrong
  note: ignores the shift
  code: |
    import math
    import torch


    def get_timestep_embedding(timesteps, embedding_dim, flip_sin_to_cos=False, downscale_freq_shift=1, scale=1, max_period=10000):
        half = embedding_dim // 2
        rows = []
        for t in timesteps.tolist():
            angles = [scale * t * max_period ** (-i / half) for i in range(half)]
            sines, cosines = [math.sin(a) for a in angles], [math.cos(a) for a in angles]
            row = cosines + sines if flip_sin_to_cos else sines + cosines
            rows.append(row + [0.0] * (embedding_dim % 2))
        return torch.tensor(rows)
- label: wrong
  note: pads before the flip
  code: |
    import math
    import torch
    import torch.nn.functional as F


    def get_timestep_embedding(timesteps, embedding_dim, flip_sin_to_cos=False, downscale_freq_shift=1, scale=1, max_period=10000):
        half = embedding_dim // 2
        exponent = -math.log(max_period) * torch.arange(half, dtype=torch.float32)
        exponent = exponent / (half - downscale_freq_shift)
        emb = timesteps[:, None].float() * torch.exp(exponent)[None, :]
        emb = scale * emb
        emb = torch.cat([torch.sin(emb), torch.cos(emb)], dim=-1)
        if embedding_dim % 2 == 1:
            emb = F.pad(emb, (0, 1))
        if flip_sin_to_cos:
            emb = torch.cat([emb[:, half:], emb[:, :half]], dim=-1)
        return emb
- label: wrong
  note: scales float timesteps in place
  code: |
    import math
    import torch
    import torch.nn.functional as F


    def get_timestep_embedding(timesteps, embedding_dim, flip_sin_to_cos=False, downscale_freq_shift=1, scale=1, max_period=10000):
        half = embedding_dim // 2
        exponent = -math.log(max_period) * torch.arange(half, dtype=torch.float32)
        exponent = exponent / (half - downscale_freq_shift)
        t = timesteps.float()
        t *= scale
        emb = t[:, None] * torch.exp(exponent)[None, :]
        emb = torch.cat([torch.sin(emb), torch.cos(emb)], dim=-1)
        if flip_sin_to_cos:
            emb = torch.cat([emb[:, half:], emb[:, :half]], dim=-1)
        if embedding_dim % 2 == 1:
            emb = F.pad(emb, (0, 1))
        return emb
