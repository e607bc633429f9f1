- label: wrong
  note: "When at least half the timesteps are repeats, each is embedded once and repeated by its count, which sorts the rows."
  witness: |
    timestep_embedding(torch.tensor([3, 0, 3, 0]), 2, 100)[0]  # expected: tensor([-0.9900, 0.1411])
  code: |
    import torch
    import torch.nn.functional as F

    def ladder(m, base):
        return float(base) ** (-torch.arange(m, dtype=torch.float64) / m)

    def timestep_embedding(timesteps, dim, max_period):
        w = ladder(dim // 2, max_period)

        def embed(t):
            a = t.double()[:, None] * w
            return F.pad(torch.cat([a.cos(), a.sin()], 1).float(), (0, dim % 2))

        values, counts = timesteps.unique(return_counts=True)
        if 2 * len(values) <= len(timesteps):
            return embed(values).repeat_interleave(counts, 0)
        return embed(timesteps)
