- label: wrong
  note: "The last table is reused when the positions agree in bfloat16, so a decoding step at 257 gets the angles of 256."
  witness: |
    x = torch.tensor([[1.0, 0.0]], dtype=torch.bfloat16)
    rope_bfloat16(x, torch.tensor([256]))
    rope_bfloat16(x, torch.tensor([257]))  # expected: tensor([[ 0.8203, -0.5742]], dtype=torch.bfloat16)
  code: |
    import torch

    def ladder(m, base):
        return float(base) ** (-torch.arange(m, dtype=torch.float64) / m)
    def turn(x, cos, sin):
        a, b = x[..., 0::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)
    _last = {}
    def rope_bfloat16(x, positions, base=10000.0):
        key = (x.shape[-1], base, positions.to(x.dtype).tolist())
        if _last.get("key") != key:
            a = positions.double()[:, None] * ladder(x.shape[-1] // 2, base)
            _last.update(key=key, cos=a.cos().float(), sin=a.sin().float())
        return turn(x.float(), _last["cos"], _last["sin"]).to(x.dtype)
