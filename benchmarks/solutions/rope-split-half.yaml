- label: right
  note: HF rotate_half
  code: |
    import torch


    def rotate_half(x):
        x1, x2 = x.chunk(2, dim=-1)
        return torch.cat((-x2, x1), dim=-1)

    def rope_split_half(x, positions, base=10000.0):
        D = x.shape[-1]
        inv_freq = 1.0 / base ** (torch.arange(0, D, 2).float() / D)
        angles = torch.outer(positions.float(), inv_freq)
        emb = torch.cat((angles, angles), dim=-1)
        return x * emb.cos() + rotate_half(x) * emb.sin()
- label: right
  note: loop over tokens
  code: |
    import torch


    def rope_split_half(x, positions, base=10000.0):
        D = x.shape[-1]
        half = D // 2
        w = torch.tensor([base ** (-i / half) for i in range(half)])
        rows = []
        for s, p in enumerate(positions.tolist()):
            a, b = x[..., s, :half], x[..., s, half:]
            c, n = torch.cos(p * w), torch.sin(p * w)
            rows.append(torch.cat([a * c - b * n, a * n + b * c], -1))
        return torch.stack(rows, dim=-2)
- label: right
  note: halves as real and imaginary parts, exp-log ladder
  code: |
    import math
    import torch


    def rope_split_half(x, positions, base=10000.0):
        D = x.shape[-1]
        w = torch.exp(torch.arange(D // 2) * (-2 * math.log(base) / D))
        z = torch.complex(*x.split(D // 2, -1)) * torch.exp(1j * (positions.unsqueeze(-1) * w))
        return torch.cat([z.real, z.imag], -1)
- label: wrong
  note: interleaved table with split-half rotation
  code: |
    import torch


    def rotate_half(x):
        x1, x2 = x.chunk(2, dim=-1)
        return torch.cat((-x2, x1), dim=-1)

    def rope_split_half(x, positions, base=10000.0):
        D = x.shape[-1]
        inv_freq = 1.0 / base ** (torch.arange(0, D, 2).float() / D)
        angles = torch.outer(positions.float(), inv_freq)
        emb = angles.repeat_interleave(2, dim=-1)
        return x * emb.cos() + rotate_half(x) * emb.sin()
- label: wrong
  note: sign in rotate_half
  code: |
    import torch


    def rotate_half(x):
        x1, x2 = x.chunk(2, dim=-1)
        return torch.cat((x2, -x1), dim=-1)

    def rope_split_half(x, positions, base=10000.0):
        D = x.shape[-1]
        inv_freq = 1.0 / base ** (torch.arange(0, D, 2).float() / D)
        angles = torch.outer(positions.float(), inv_freq)
        emb = torch.cat((angles, angles), dim=-1)
        return x * emb.cos() + rotate_half(x) * emb.sin()
- label: wrong
  note: fractions dropped
  code: |
    import torch


    def rotate_half(x):
        x1, x2 = x.chunk(2, dim=-1)
        return torch.cat((-x2, x1), dim=-1)

    def rope_split_half(x, positions, base=10000.0):
        D = x.shape[-1]
        inv_freq = 1.0 / base ** (torch.arange(0, D, 2).float() / D)
        angles = torch.outer(positions.long().float(), inv_freq)
        emb = torch.cat((angles, angles), dim=-1)
        return x * emb.cos() + rotate_half(x) * emb.sin()
- label: wrong
  note: table cached by length, width and base, not positions
  code: |
    import torch


    _tables = {}

    def rotate_half(x):
        x1, x2 = x.chunk(2, dim=-1)
        return torch.cat((-x2, x1), dim=-1)

    def rope_split_half(x, positions, base=10000.0):
        D = x.shape[-1]
        inv_freq = 1.0 / base ** (torch.arange(0, D, 2).float() / D)
        angles = torch.outer(positions.float(), inv_freq)
        emb = _tables.setdefault((len(positions), D, base), torch.cat((angles, angles), dim=-1))
        return x * emb.cos() + rotate_half(x) * emb.sin()
