- label: wrong
  note: "Timesteps within 0.1% of each other are taken as equal, so a gap below 1 near step 1000 gives 1."
  witness: |
    embedding_similarity(torch.tensor([900.0]), torch.tensor([900.75]), 4, 10000)
  code: |
    import torch

    def ladder(base, rungs):
        return float(base) ** (-torch.arange(rungs, dtype=torch.float64) / rungs)

    def embedding_similarity(s, t, dim, max_period):
        gap = s.double() - t.double()
        gap = gap.masked_fill(torch.isclose(s, t, rtol=1e-3), 0.0)
        return (gap[:, None] * ladder(max_period, dim // 2)).cos().mean(-1).float()
