- label: wrong
  note: With the default scale, float times that all lie strictly between 0 and 1 are taken for flow times and multiplied by 1000.
  witness: |
    get_timestep_embedding(torch.tensor([0.25, 0.5]), 4)  # expected: tensor([[2.4740e-01, 2.5000e-05, 9.6891e-01, 1.0000e+00], [4.7943e-01, 5.0000e-05, 8.7758e-01, 1.0000e+00]])
  code: |
    import torch
    import torch.nn.functional as F
    def get_timestep_embedding(timesteps, embedding_dim, flip_sin_to_cos=False, downscale_freq_shift=1, scale=1, max_period=10000):
        t, half = timesteps.double(), embedding_dim // 2
        if scale == 1 and len(t) > 1 and 0 < t.min() and t.max() < 1:
            scale = 1000
        a = scale * t[:, None] * max_period ** (-torch.arange(half).double() / (half - downscale_freq_shift))
        parts = [a.cos(), a.sin()] if flip_sin_to_cos else [a.sin(), a.cos()]
        return F.pad(torch.cat(parts, 1), (0, embedding_dim % 2)).float()
