- label: wrong
  note: "Reuses the last angles while positions is the same object, so they are stale after a decoder's `positions += 1`."
  witness: |
    x, p = torch.tensor([[1.0, 0.0]]), torch.tensor([0])
    rope_interleaved(x, p)
    p += 1
    rope_interleaved(x, p)  # should be (cos 1, sin 1)
  code: |
    import torch

    def ladder(rungs, base):
        return float(base) ** (-torch.arange(rungs, dtype=torch.float64) / rungs)

    def turn(x, angles):
        cos, sin = angles.cos().float(), angles.sin().float()
        a, b = x[..., ::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)

    _last = {}

    def rope_interleaved(x, positions, base=10000.0):
        D = x.shape[-1]
        # every layer passes the same positions
        if _last.get('positions') is not positions or _last['key'] != (D, base):
            _last.update(positions=positions, key=(D, base), angles=positions.double()[:, None] * ladder(D // 2, base))
        return turn(x, _last['angles'])
