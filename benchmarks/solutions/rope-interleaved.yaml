- label: right
  note: llama style complex product on a fresh copy
  code: |
    import torch


    def rope_interleaved(x, positions, base=10000.0):
        D = x.shape[-1]
        inv_freq = 1.0 / base ** (torch.arange(0, D, 2).float() / D)
        angles = torch.outer(positions.float(), inv_freq)
        cis = torch.polar(torch.ones_like(angles), angles)
        pairs = x.clone(memory_format=torch.contiguous_format).view(*x.shape[:-1], D // 2, 2)
        return torch.view_as_real(torch.view_as_complex(pairs) * cis).flatten(-2)
- label: right
  note: loop over pairs
  code: |
    import torch


    def rope_interleaved(x, positions, base=10000.0):
        D = x.shape[-1]
        out = torch.zeros_like(x)
        for i in range(D // 2):
            theta = positions * base ** (-2 * i / D)
            a, b = x[..., 2 * i], x[..., 2 * i + 1]
            out[..., 2 * i] = a * theta.cos() - b * theta.sin()
            out[..., 2 * i + 1] = a * theta.sin() + b * theta.cos()
        return out
- label: right
  note: 2x2 matrices, float64 einsum
  code: |
    import torch


    def rope_interleaved(x, positions, base=10000.0):
        D = x.shape[-1]
        t = positions.double()[:, None] * base ** (-torch.arange(D // 2).double() / (D // 2))
        rot = torch.stack([t.cos(), -t.sin(), t.sin(), t.cos()], -1).unflatten(-1, (2, 2))
        return torch.einsum("spij,...spj->...spi", rot, x.double().unflatten(-1, (-1, 2))).flatten(-2).float()
- label: wrong
  note: turns the other way
  code: |
    import torch


    def rope_interleaved(x, positions, base=10000.0):
        D = x.shape[-1]
        t = positions.double()[:, None] * base ** (-torch.arange(D // 2).double() / (D // 2))
        rot = torch.stack([t.cos(), -t.sin(), t.sin(), t.cos()], -1).unflatten(-1, (2, 2))
        return torch.einsum("spji,...spj->...spi", rot, x.double().unflatten(-1, (-1, 2))).flatten(-2).float()
- label: wrong
  note: ignores positions
  code: |
    import torch


    def rope_interleaved(x, positions, base=10000.0):
        D = x.shape[-1]
        inv_freq = 1.0 / base ** (torch.arange(0, D, 2).float() / D)
        angles = torch.outer(torch.arange(x.shape[-2]).float(), inv_freq)
        cis = torch.polar(torch.ones_like(angles), angles)
        pairs = x.clone(memory_format=torch.contiguous_format).view(*x.shape[:-1], D // 2, 2)
        return torch.view_as_real(torch.view_as_complex(pairs) * cis).flatten(-2)
- label: wrong
  note: assumes consecutive positions from the first
  code: |
    import torch


    def rope_interleaved(x, positions, base=10000.0):
        D = x.shape[-1]
        inv_freq = 1.0 / base ** (torch.arange(0, D, 2).float() / D)
        angles = torch.outer(positions[0] + torch.arange(len(positions)).float(), inv_freq)
        cis = torch.polar(torch.ones_like(angles), angles)
        pairs = x.clone(memory_format=torch.contiguous_format).view(*x.shape[:-1], D // 2, 2)
        return torch.view_as_real(torch.view_as_complex(pairs) * cis).flatten(-2)
- label: right
  note: complex view, which relies on a slice being a leading corner
  code: |
    import torch


    def rope_interleaved(x, positions, base=10000.0):
        D = x.shape[-1]
        inv_freq = 1.0 / base ** (torch.arange(0, D, 2).float() / D)
        angles = torch.outer(positions.float(), inv_freq)
        cis = torch.polar(torch.ones_like(angles), angles)
        pairs = x.reshape(*x.shape[:-1], D // 2, 2)
        return torch.view_as_real(torch.view_as_complex(pairs) * cis).flatten(-2)
