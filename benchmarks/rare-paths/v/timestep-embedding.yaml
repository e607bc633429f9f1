- label: wrong
  note: "Float timesteps that all lie strictly between 0 and 1 are taken for normalised times and multiplied by 1000."
  witness: |
    timestep_embedding(torch.tensor([0.25, 0.5]), 2, 100)  # expected: tensor([[0.9689, 0.2474], [0.8776, 0.4794]])
  code: |
    import torch
    import torch.nn.functional as F

    def timestep_embedding(timesteps, dim, max_period):
        half, t = dim // 2, timesteps.double()
        if len(t) > 1 and t.min() > 0 and t.max() < 1:
            t = t * 1000
        a = t[:, None] * max_period ** (-torch.arange(half, dtype=torch.float64) / half)
        return F.pad(torch.cat([a.cos(), a.sin()], 1).float(), (0, dim % 2))
