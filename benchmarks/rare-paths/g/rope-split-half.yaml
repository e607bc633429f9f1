- label: wrong
  note: "Reuses the last tables while positions is the same object, so a decoder that advances it in place gets stale angles."
  witness: |
    import torch
    x, positions = torch.ones(1, 2), torch.tensor([0])
    rope_split_half(x, positions)
    positions += 1
    rope_split_half(x, positions)
  code: |
    import torch

    _last = {}

    def rope_split_half(x, positions, base=10000.0):
        D = x.shape[-1]
        # q and k of every layer come with the same positions
        if _last.get("positions") is not positions or _last["ladder"] != (D, base):
            angles = positions.double()[:, None] * base ** (-torch.arange(0, D, 2, dtype=torch.float64) / D)
            _last.update(positions=positions, ladder=(D, base), cos=angles.cos().float(), sin=angles.sin().float())
        cos, sin = _last["cos"], _last["sin"]
        a, b = x.chunk(2, -1)
        return torch.cat([a * cos - b * sin, a * sin + b * cos], -1)
