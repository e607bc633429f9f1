- label: right
  note: even and odd slices, stack and flatten
  code: |
    import torch


    def apply_rope(q, k):
        B, S, D = q.shape
        pos = torch.arange(S, device=q.device).unsqueeze(1).float()
        dim = torch.arange(0, D, 2, device=q.device).float()
        freqs = 1.0 / (10000.0 ** (dim / D))
        angles = pos * freqs
        cos, sin = torch.cos(angles), torch.sin(angles)

        def rotate(x):
            x1, x2 = x[..., 0::2], x[..., 1::2]
            return torch.stack([x1 * cos - x2 * sin, x1 * sin + x2 * cos], dim=-1).flatten(-2)

        return rotate(q), rotate(k)
- label: right
  note: rotate-every-two, frequencies by exp and log
  code: |
    import math
    import torch


    def rotate_every_two(x):
        out = torch.empty_like(x)
        out[..., 0::2] = -x[..., 1::2]
        out[..., 1::2] = x[..., 0::2]
        return out


    def apply_rope(q, k):
        _, S, D = q.shape
        inv_freq = torch.exp(torch.arange(0, D, 2).float() * (-math.log(10000.0) / D))
        emb = torch.outer(torch.arange(S).float(), inv_freq).repeat_interleave(2, dim=-1)
        cos, sin = emb.cos(), emb.sin()
        return q * cos + rotate_every_two(q) * sin, k * cos + rotate_every_two(k) * sin
- label: right
  note: complex numbers with a cached table
  code: |
    import torch


    _TABLES = {}


    def freqs_cis(S, D):
        key = (S, D)
        if key not in _TABLES:
            freqs = 1.0 / (10000.0 ** (torch.arange(0, D, 2).float() / D))
            angles = torch.outer(torch.arange(S).float(), freqs)
            _TABLES[key] = torch.polar(torch.ones_like(angles), angles)
        return _TABLES[key]


    def apply_rope(q, k):
        B, S, D = q.shape
        table = freqs_cis(S, D)

        def turn(x):
            z = torch.complex(x[..., 0::2], x[..., 1::2])
            return torch.view_as_real(z * table).flatten(2)

        return turn(q), turn(k)
- label: wrong
  note: concatenates the halves and does not interleave again
  code: |
    import torch


    def apply_rope(q, k):
        B, S, D = q.shape
        pos = torch.arange(S, device=q.device).unsqueeze(1).float()
        dim = torch.arange(0, D, 2, device=q.device).float()
        freqs = 1.0 / (10000.0 ** (dim / D))
        angles = pos * freqs
        cos, sin = torch.cos(angles), torch.sin(angles)

        def rotate(x):
            x1, x2 = x[..., 0::2], x[..., 1::2]
            return torch.cat([x1 * cos - x2 * sin, x1 * sin + x2 * cos], dim=-1)

        return rotate(q), rotate(k)
- label: wrong
  note: doubles the exponent twice
  code: |
    import torch


    def apply_rope(q, k):
        B, S, D = q.shape
        pos = torch.arange(S, device=q.device).unsqueeze(1).float()
        dim = torch.arange(0, D, 2, device=q.device).float()
        freqs = 1.0 / (10000.0 ** (2 * dim / D))
        angles = pos * freqs
        cos, sin = torch.cos(angles), torch.sin(angles)

        def rotate(x):
            x1, x2 = x[..., 0::2], x[..., 1::2]
            return torch.stack([x1 * cos - x2 * sin, x1 * sin + x2 * cos], dim=-1).flatten(-2)

        return rotate(q), rotate(k)
- label: wrong
  note: table cached by length alone
  code: |
    import torch


    _TABLES = {}


    def freqs_cis(S, D):
        key = S
        if key not in _TABLES:
            freqs = 1.0 / (10000.0 ** (torch.arange(0, D, 2).float() / D))
            angles = torch.outer(torch.arange(S).float(), freqs)
            _TABLES[key] = torch.polar(torch.ones_like(angles), angles)
        return _TABLES[key]


    def apply_rope(q, k):
        B, S, D = q.shape
        table = freqs_cis(S, D)

        def turn(x):
            z = torch.complex(x[..., 0::2], x[..., 1::2])
            return torch.view_as_real(z * table).flatten(2)

        return turn(q), turn(k)
- label: wrong
  note: tiles the angles, as for split halves
  code: |
    import math
    import torch


    def rotate_every_two(x):
        out = torch.empty_like(x)
        out[..., 0::2] = -x[..., 1::2]
        out[..., 1::2] = x[..., 0::2]
        return out


    def apply_rope(q, k):
        _, S, D = q.shape
        inv_freq = torch.exp(torch.arange(0, D, 2).float() * (-math.log(10000.0) / D))
        emb = torch.outer(torch.arange(S).float(), inv_freq).repeat(1, 2)
        cos, sin = emb.cos(), emb.sin()
        return q * cos + rotate_every_two(q) * sin, k * cos + rotate_every_two(k) * sin
