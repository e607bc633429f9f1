- label: wrong
  note: "Integer steps are read from a table of 1000 rows, so step 1000 is embedded as 999."
  witness: |
    timestep_embedding(torch.tensor([1000]), 2, 10000)  # expected: tensor([[0.5624, 0.8269]])
  code: |
    import torch
    import torch.nn.functional as F

    def ladder(m, base):
        return float(base) ** (-torch.arange(m, dtype=torch.float64) / m)
    def timestep_embedding(timesteps, dim, max_period):
        w = ladder(dim // 2, max_period)
        if timesteps.is_floating_point():
            a = timesteps.double()[:, None] * w
        else:
            table = torch.arange(1000)[:, None] * w
            a = table[timesteps.clamp(max=len(table) - 1)]
        return F.pad(torch.cat([a.cos(), a.sin()], 1).float(), (0, dim % 2))
