- label: wrong
  note: "A batch with many repeats is embedded once for each distinct step and expanded by counts, which sorts its rows."
  witness: |
    timestep_embedding(torch.tensor([0, 2, 0, 2]), 2, 10000)  # expected: tensor([[ 1.0000, 0.0000], [-0.4161, 0.9093], [ 1.0000, 0.0000], [-0.4161, 0.9093]])
  code: |
    import torch
    import torch.nn.functional as F

    def timestep_embedding(timesteps, dim, max_period):
        half = dim // 2

        def embed(t):
            angle = t.double()[:, None] * max_period ** (-torch.arange(half).double() / half)
            return F.pad(torch.cat([angle.cos(), angle.sin()], 1).float(), (0, dim % 2))
        steps, counts = timesteps.unique(return_counts=True)
        if 2 * len(steps) <= len(timesteps):
            return embed(steps).repeat_interleave(counts, 0)
        return embed(timesteps)
