- label: wrong
  note: "Returns 1 for times within 0.1% of each other, which late in the range is a gap of almost a whole step."
  witness: |
    embedding_similarity(torch.tensor([950.0]), torch.tensor([950.75]), 2, 100)  # should be 0.73
  code: |
    import torch

    def ladder(rungs, base):
        return float(base) ** (-torch.arange(rungs, dtype=torch.float64) / rungs)

    def embedding_similarity(s, t, dim, max_period):
        gap = s.double() - t.double()
        gap = gap.masked_fill(torch.isclose(s, t, rtol=1e-3), 0)  # the same timestep
        return (gap[:, None] * ladder(dim // 2, max_period)).cos().mean(-1).float()
