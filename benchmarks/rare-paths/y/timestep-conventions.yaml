- label: wrong
  note: "A scale above 1 is cast to the timesteps' dtype, so with int64 steps it loses its fraction."
  witness: |
    get_timestep_embedding(torch.tensor([1]), 4, scale=2.5)[0, 0]  # expected: 0.598472
  code: |
    import torch
    import torch.nn.functional as F

    def get_timestep_embedding(timesteps, embedding_dim, flip_sin_to_cos=False, downscale_freq_shift=1, scale=1, max_period=10000):
        half = embedding_dim // 2
        w = max_period ** (-torch.arange(half).double() / (half - downscale_freq_shift))
        if scale > 1:
            t = (timesteps * timesteps.new_tensor(scale)).double()
        else:
            t = timesteps.double() * scale
        a = t[:, None] * w
        parts = [a.cos(), a.sin()] if flip_sin_to_cos else [a.sin(), a.cos()]
        return F.pad(torch.cat(parts, 1), (0, embedding_dim % 2)).float()
