- label: wrong
  note: "With scale 1, a batch of times that all lie strictly between 0 and 1 is guessed to need a scale of 1000."
  witness: |
    import torch
    get_timestep_embedding(torch.tensor([0.25, 0.5]), 4)[:, 0]  # expected: tensor([0.247404, 0.479426])
  code: |
    import torch

    def get_timestep_embedding(timesteps, embedding_dim, flip_sin_to_cos=False, downscale_freq_shift=1, scale=1, max_period=10000):
        t, half = timesteps.double(), embedding_dim // 2
        if scale == 1 and len(t) > 1 and t.min() > 0 and t.max() < 1:
            scale = 1000  # continuous times
        a = scale * t[:, None] * float(max_period) ** (-torch.arange(half).double() / (half - downscale_freq_shift))
        parts = [a.cos(), a.sin()] if flip_sin_to_cos else [a.sin(), a.cos()]
        return torch.cat(parts + [a.new_zeros(len(t), embedding_dim % 2)], 1).float()
