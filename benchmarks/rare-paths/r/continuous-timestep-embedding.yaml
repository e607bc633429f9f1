- label: wrong
  note: "The ladder is cached under int(max_period), so two bases with the same whole part share one ladder."
  witness: |
    get_timestep_embed(torch.ones(1), 4, 2)
    get_timestep_embed(torch.ones(1), 4, 2.9)  # expected: tensor([[0.5403, 0.8325, 0.8415, 0.5540]])
  code: |
    import torch
    import torch.nn.functional as F

    def ladder(m, base):
        return float(base) ** (-torch.arange(m, dtype=torch.float64) / m)
    _ladders = {}
    def get_timestep_embed(t, dim, max_period=10000):
        half = dim // 2
        key = (half, int(max_period))
        if key not in _ladders:
            _ladders[key] = ladder(half, max_period)
        a = t.reshape(-1, 1).double() * _ladders[key]
        return F.pad(torch.cat([a.cos(), a.sin()], 1), (0, dim % 2)).float()
