- label: right
  note: GPT-J rotate_every_two
  code: |
    import torch


    def rope_partial(x, positions, rotary_dim, base=10000.0):
        inv_freq = 1.0 / base ** (torch.arange(0, rotary_dim, 2) / rotary_dim)
        angles = torch.einsum("i,j->ij", positions.float(), inv_freq).repeat_interleave(2, -1)
        rot, rest = x[..., :rotary_dim], x[..., rotary_dim:]
        turned = torch.stack((-rot[..., 1::2], rot[..., ::2]), -1).flatten(-2)
        return torch.cat([rot * angles.cos() + turned * angles.sin(), rest], -1)
- label: right
  note: clone and overwrite pair by pair
  code: |
    import torch


    def rope_partial(x, positions, rotary_dim, base=10000.0):
        out = x.clone()
        for i in range(0, rotary_dim, 2):
            theta = positions.float() / base ** (i / rotary_dim)
            a, b = x[..., i], x[..., i + 1]
            out[..., i] = a * torch.cos(theta) - b * torch.sin(theta)
            out[..., i + 1] = a * torch.sin(theta) + b * torch.cos(theta)
        return out
- label: right
  note: zero frequencies for the rest, complex128
  code: |
    import torch


    def rope_partial(x, positions, rotary_dim, base=10000.0):
        m = rotary_dim // 2
        w = torch.zeros(x.shape[-1] // 2, dtype=torch.float64)
        w[:m] = base ** (-torch.arange(m, dtype=torch.float64) / m)
        z = torch.complex(x[..., ::2].double(), x[..., 1::2].double())
        z = z * torch.exp(1j * positions.double()[:, None] * w)
        return torch.stack([z.real, z.imag], -1).reshape(x.shape).float()
- label: wrong
  note: ladder over the full width
  code: |
    import torch


    def rope_partial(x, positions, rotary_dim, base=10000.0):
        inv_freq = 1.0 / base ** (torch.arange(0, rotary_dim, 2) / x.shape[-1])
        angles = torch.einsum("i,j->ij", positions.float(), inv_freq).repeat_interleave(2, -1)
        rot, rest = x[..., :rotary_dim], x[..., rotary_dim:]
        turned = torch.stack((-rot[..., 1::2], rot[..., ::2]), -1).flatten(-2)
        return torch.cat([rot * angles.cos() + turned * angles.sin(), rest], -1)
- label: wrong
  note: reads a after it is overwritten
  code: |
    import torch


    def rope_partial(x, positions, rotary_dim, base=10000.0):
        out = x.clone()
        for i in range(0, rotary_dim, 2):
            theta = positions.float() / base ** (i / rotary_dim)
            a, b = out[..., i], out[..., i + 1]
            out[..., i] = a * torch.cos(theta) - b * torch.sin(theta)
            out[..., i + 1] = a * torch.sin(theta) + b * torch.cos(theta)
        return out
- label: wrong
  note: pass-through channels get no gradient
  code: |
    import torch


    def rope_partial(x, positions, rotary_dim, base=10000.0):
        out = x.detach().clone()
        for i in range(0, rotary_dim, 2):
            theta = positions.float() / base ** (i / rotary_dim)
            a, b = x[..., i], x[..., i + 1]
            out[..., i] = a * torch.cos(theta) - b * torch.sin(theta)
            out[..., i + 1] = a * torch.sin(theta) + b * torch.cos(theta)
        return out
- label: wrong
  note: negative slice takes everything when nothing is left
  code: |
    import torch


    def rope_partial(x, positions, rotary_dim, base=10000.0):
        inv_freq = 1.0 / base ** (torch.arange(0, rotary_dim, 2) / rotary_dim)
        angles = torch.einsum("i,j->ij", positions.float(), inv_freq).repeat_interleave(2, -1)
        rot, rest = x[..., :rotary_dim], x[..., -(x.shape[-1] - rotary_dim):]
        turned = torch.stack((-rot[..., 1::2], rot[..., ::2]), -1).flatten(-2)
        return torch.cat([rot * angles.cos() + turned * angles.sin(), rest], -1)
