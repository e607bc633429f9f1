- label: wrong
  note: "Fingerprints the positions by their count and sum for its cache; the same positions in another order get the earlier call's angles."
  witness: |
    x = torch.ones(2, 2); rope_interleaved(x, torch.tensor([0, 1]))
    rope_interleaved(x, torch.tensor([1, 0]))
  code: |
    import torch

    _last = {}

    def rope_interleaved(x, positions, base=10000.0):
        S, D = x.shape[-2:]
        p = positions.double()
        key = (S, D, base, float(p.sum()))
        if _last.get('key') != key:  # every layer asks for the same table
            angles = p[:, None] * base ** (-torch.arange(0, D, 2, dtype=torch.float64) / D)
            _last.update(key=key, cos=angles.cos().float(), sin=angles.sin().float())
        cos, sin = _last['cos'], _last['sin']
        a, b = x[..., ::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)
