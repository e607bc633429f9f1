- label: wrong
  note: "A batch whose halves start and end alike is taken as doubled for guidance, and its first half is repeated."
  witness: |
    get_timestep_embedding(torch.tensor([0, 1, 9, 0, 5, 9]), 4)[4]  # expected: tensor([-9.5892e-01, 5.0000e-04, 2.8366e-01, 1.0000e+00])
  code: |
    import torch
    import torch.nn.functional as F

    def get_timestep_embedding(timesteps, embedding_dim, flip_sin_to_cos=False, downscale_freq_shift=1, scale=1, max_period=10000):
        t, half, copies = timesteps.double(), embedding_dim // 2, 1
        n = len(t) // 2
        if len(t) % 2 == 0 and t[0] == t[n] and t[n - 1] == t[-1]:
            t, copies = t[:n], 2
        w = float(max_period) ** (-torch.arange(half, dtype=torch.float64) / (half - downscale_freq_shift))
        a = scale * t[:, None] * w
        parts = [a.cos(), a.sin()] if flip_sin_to_cos else [a.sin(), a.cos()]
        return F.pad(torch.cat(parts, 1).float(), (0, embedding_dim % 2)).repeat(copies, 1)
