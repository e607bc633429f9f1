- label: wrong
  note: "The last ladder is cached by half - shift and sliced, so it is a rung short when a wider shifted call follows."
  witness: |
    get_timestep_embedding(torch.tensor([1]), 4, False, 0)
    get_timestep_embedding(torch.tensor([1]), 6, False, 1)  # expected: tensor([[8.4147e-01, 9.9998e-03, 1.0000e-04, 5.4030e-01, 9.9995e-01, 1.0000e+00]])
  code: |
    import torch
    import torch.nn.functional as F
    _last = {}

    def get_timestep_embedding(timesteps, embedding_dim, flip_sin_to_cos=False, downscale_freq_shift=1, scale=1, max_period=10000):
        half = embedding_dim // 2
        n = half - downscale_freq_shift
        if (n, max_period) not in _last:
            _last.clear()
            _last[n, max_period] = max_period ** (-torch.arange(half).double() / n)
        angle = scale * timesteps.double()[:, None] * _last[n, max_period][:half]
        out = torch.cat([angle.cos(), angle.sin()] if flip_sin_to_cos else [angle.sin(), angle.cos()], 1).float()
        return F.pad(out, (0, embedding_dim - out.shape[1]))
