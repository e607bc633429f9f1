- label: wrong
  note: "The tables are reused while the same positions tensor comes back, so they are stale once a decoder has advanced that tensor in place."
  witness: |
    import torch
    x, positions = torch.tensor([[1.0, 0.0]]), torch.tensor([0])
    rope_interleaved(x, positions)
    positions += 1
    rope_interleaved(x, positions)  # right: tensor([[0.5403, 0.8415]])
  code: |
    import torch

    def tables(positions, D, base):
        angles = positions.double()[:, None] * base ** (-torch.arange(D // 2, dtype=torch.float64) / (D // 2))
        return angles.cos().float(), angles.sin().float()

    def rotate(x, cos, sin):
        a, b = x[..., ::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)

    _last = {}

    def rope_interleaved(x, positions, base=10000.0):
        key = (x.shape[-1], base)
        if _last.get('positions') is not positions or _last['key'] != key:
            _last.update(positions=positions, key=key, tables=tables(positions, *key))
        return rotate(x, *_last['tables'])
