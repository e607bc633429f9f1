- label: wrong
  note: "Float timesteps that all lie strictly between 0 and 1 are taken for normalised times and multiplied by 1000."
  witness: |
    timestep_embedding(torch.tensor([0.5]), 2, 10000)  # expected: [[0.877583, 0.479426]]
  code: |
    import torch
    import torch.nn.functional as F

    def timestep_embedding(timesteps, dim, max_period):
        t, half = timesteps.double(), dim // 2
        if t.min() > 0 and t.max() < 1:
            t = t * 1000
        a = t[:, None] * max_period ** (-torch.arange(half).double() / half)
        return F.pad(torch.cat([a.cos(), a.sin()], 1), (0, dim % 2)).float()
