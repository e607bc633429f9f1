- label: wrong
  note: "The ladder is cached by its denominator, so after shift 0 at one width, shift 1 at the next width is a rung short and padded with zeros."
  witness: |
    get_timestep_embedding(torch.tensor([1]), 4, False, 0)
    get_timestep_embedding(torch.tensor([1]), 6, False, 1)  # expected: tensor([[8.4147e-01, 9.9998e-03, 1.0000e-04, 5.4030e-01, 9.9995e-01, 1.0000e+00]])
  code: |
    import torch
    import torch.nn.functional as F

    _ladders = {}
    def get_timestep_embedding(timesteps, embedding_dim, flip_sin_to_cos=False, downscale_freq_shift=1, scale=1, max_period=10000):
        half = embedding_dim // 2
        n = half - downscale_freq_shift
        key = (n, max_period)
        if key not in _ladders:
            _ladders[key] = float(max_period) ** (-torch.arange(half, dtype=torch.float64) / n)
        a = scale * timesteps.double()[:, None] * _ladders[key][:half]
        out = torch.cat([a.cos(), a.sin()] if flip_sin_to_cos else [a.sin(), a.cos()], 1).float()
        return F.pad(out, (0, embedding_dim - out.shape[1]))
