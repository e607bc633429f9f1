- label: wrong
  note: Returns 1 for timesteps within a thousandth of each other's size, which near 1000 is a gap of nearly one step.
  witness: |
    embedding_similarity(torch.tensor([990.]), torch.tensor([990.9]), 2, 100)  # expected: tensor([0.6216])
  code: |
    import torch

    def embedding_similarity(s, t, dim, max_period):
        m = dim // 2
        w = float(max_period) ** (-torch.arange(m).double() / m)
        out = ((s.double() - t.double())[:, None] * w).cos().mean(1).float()
        return out.masked_fill(torch.isclose(s, t, rtol=1e-3), 1.0)
