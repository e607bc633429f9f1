- label: wrong
  note: "Takes integer positions whose ends are S - 1 apart for a consecutive run; wrong when the middle is shuffled, as (0, 2, 1, 3)."
  witness: |
    rope_bfloat16(torch.ones(4, 2, dtype=torch.bfloat16), torch.tensor([0, 2, 1, 3]))
  code: |
    import torch
    from functools import lru_cache

    def _tables(positions, D, base):
        angles = positions.double()[:, None] * base ** (-torch.arange(0, D, 2, dtype=torch.float64) / D)
        return angles.cos().float(), angles.sin().float()

    @lru_cache(64)
    def _run(start, S, D, base):
        return _tables(torch.arange(start, start + S), D, base)

    def rope_bfloat16(x, positions, base=10000.0):
        S, D = x.shape[-2:]
        if not positions.is_floating_point() and positions[-1] - positions[0] == S - 1:
            cos, sin = _run(int(positions[0]), S, D, base)
        else:
            cos, sin = _tables(positions, D, base)
        a, b = x.float().unflatten(-1, (-1, 2)).unbind(-1)
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2).to(x.dtype)
