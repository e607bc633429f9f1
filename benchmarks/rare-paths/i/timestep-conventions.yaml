- label: wrong
  note: "Guesses that a batch was doubled for guidance from the first element of each half, and repeats the first half's rows."
  witness: |
    get_timestep_embedding(torch.tensor([5, 1, 5, 2]), 4)[3]  # should start with sin 2
  code: |
    import torch
    import torch.nn.functional as F

    def get_timestep_embedding(timesteps, embedding_dim, flip_sin_to_cos=False, downscale_freq_shift=1, scale=1, max_period=10000):
        B, half = len(timesteps), embedding_dim // 2
        # classifier-free guidance passes every timestep twice
        copies = 2 if B % 2 == 0 and timesteps[0] == timesteps[B // 2] else 1
        omega = float(max_period) ** (-torch.arange(half, dtype=torch.float64) / (half - downscale_freq_shift))
        angles = scale * timesteps[:B // copies, None].double() * omega
        parts = [angles.cos(), angles.sin()] if flip_sin_to_cos else [angles.sin(), angles.cos()]
        return F.pad(torch.cat(parts, -1), (0, embedding_dim % 2)).float().repeat(copies, 1)
