- label: right
  note: HF style, tables cast to bfloat16
  code: |
    import torch


    def rope_bfloat16(x, positions, base=10000.0):
        D = x.shape[-1]
        inv_freq = 1.0 / base ** (torch.arange(0, D, 2).float() / D)
        angles = torch.outer(positions.float(), inv_freq)
        angles = angles.repeat_interleave(2, -1)
        cos, sin = angles.cos().to(x.dtype), angles.sin().to(x.dtype)
        turned = torch.stack((-x[..., 1::2], x[..., ::2]), -1).flatten(-2)
        return x * cos + turned * sin
- label: right
  note: pair loop writing into a bfloat16 result
  code: |
    import torch


    def rope_bfloat16(x, positions, base=10000.0):
        D = x.shape[-1]
        out = torch.zeros_like(x)
        for i in range(0, D, 2):
            theta = positions.float() * base ** (-i / D)
            a, b = x[..., i], x[..., i + 1]
            out[..., i] = a * theta.cos() - b * theta.sin()
            out[..., i + 1] = a * theta.sin() + b * theta.cos()
        return out
- label: right
  note: complex128, one rounding at the end
  code: |
    import torch


    def rope_bfloat16(x, positions, base=10000.0):
        D = x.shape[-1]
        w = base ** (-torch.arange(0, D, 2, dtype=torch.float64) / D)
        y = x.double()
        z = torch.complex(y[..., 0::2], y[..., 1::2]) * torch.exp(1j * positions.double()[:, None] * w)
        return torch.view_as_real(z).flatten(-2).type_as(x)
- label: wrong
  note: angles cast before the cosine
  code: |
    import torch


    def rope_bfloat16(x, positions, base=10000.0):
        D = x.shape[-1]
        inv_freq = 1.0 / base ** (torch.arange(0, D, 2).float() / D)
        angles = torch.outer(positions.float(), inv_freq)
        angles = angles.repeat_interleave(2, -1).to(x.dtype)
        cos, sin = angles.cos().to(x.dtype), angles.sin().to(x.dtype)
        turned = torch.stack((-x[..., 1::2], x[..., ::2]), -1).flatten(-2)
        return x * cos + turned * sin
- label: wrong
  note: returns float32
  code: |
    import torch


    def rope_bfloat16(x, positions, base=10000.0):
        D = x.shape[-1]
        inv_freq = 1.0 / base ** (torch.arange(0, D, 2).float() / D)
        angles = torch.outer(positions.float(), inv_freq)
        angles = angles.repeat_interleave(2, -1)
        cos, sin = angles.cos(), angles.sin()
        turned = torch.stack((-x[..., 1::2], x[..., ::2]), -1).flatten(-2)
        return x * cos + turned * sin
- label: wrong
  note: exponents are made in the dtype of x
  code: |
    import torch


    def rope_bfloat16(x, positions, base=10000.0):
        D = x.shape[-1]
        inv_freq = 1.0 / base ** (torch.arange(0, D, 2, dtype=x.dtype) / D).float()
        angles = torch.outer(positions.float(), inv_freq)
        angles = angles.repeat_interleave(2, -1)
        cos, sin = angles.cos().to(x.dtype), angles.sin().to(x.dtype)
        turned = torch.stack((-x[..., 1::2], x[..., ::2]), -1).flatten(-2)
        return x * cos + turned * sin
- label: wrong
  note: positions go through float16, which loses large fractions
  code: |
    import torch


    def rope_bfloat16(x, positions, base=10000.0):
        D = x.shape[-1]
        inv_freq = 1.0 / base ** (torch.arange(0, D, 2).float() / D)
        angles = torch.outer(positions.half().float(), inv_freq)
        angles = angles.repeat_interleave(2, -1)
        cos, sin = angles.cos().to(x.dtype), angles.sin().to(x.dtype)
        turned = torch.stack((-x[..., 1::2], x[..., ::2]), -1).flatten(-2)
        return x * cos + turned * sin
