- label: wrong
  note: "Views the pairs as complex numbers without copying; raises on a corner of a larger tensor with an odd stride."
  witness: |
    apply_rope(torch.ones(2, 3, 5)[:, :, :4], torch.ones(2, 3, 5)[:, :, :4])
  code: |
    import torch


    def apply_rope(q, k):
        B, S, D = q.shape
        omega = 10000.0 ** (-torch.arange(0, D, 2, dtype=torch.float64) / D)
        angles = torch.arange(S)[:, None] * omega
        spin = torch.polar(torch.ones_like(angles), angles).to(torch.complex64)

        def turn(x):
            pairs = torch.view_as_complex(x.reshape(B, S, D // 2, 2))
            return torch.view_as_real(pairs * spin).flatten(-2)

        return turn(q), turn(k)
- label: right
  note: "Caches the tables by length, width, dtype and device, and copies for a single token."
  code: |
    from functools import lru_cache

    import torch


    @lru_cache(maxsize=32)
    def _tables(S, D, dtype, device):
        omega = 10000.0 ** (-torch.arange(0, D, 2, dtype=torch.float64) / D)
        angles = torch.arange(S)[:, None] * omega
        return angles.cos().to(device, dtype), angles.sin().to(device, dtype)


    def _turn(x):
        S, D = x.shape[-2:]
        if S == 1:
            return x.clone()
        cos, sin = _tables(S, D, x.dtype, x.device)
        a, b = x[..., 0::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)


    def apply_rope(q, k):
        if q.shape != k.shape or q.shape[-1] % 2:
            raise ValueError("q and k must have one shape, with an even width")
        return _turn(q), _turn(k)
