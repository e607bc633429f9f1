- label: wrong
  note: "Whole gaps are looked up in a table of 0 to 999, so a gap of 1000 gets the value of 999."
  witness: |
    embedding_similarity(torch.tensor([0.]), torch.tensor([1000.]), 2, 100)  # expected: tensor([0.5624])
  code: |
    import torch

    def ladder(m, base):
        return float(base) ** (-torch.arange(m, dtype=torch.float64) / m)

    def embedding_similarity(s, t, dim, max_period):
        w = ladder(dim // 2, max_period)
        gap = (s.double() - t.double()).abs()
        if (gap == gap.round()).all():
            table = (torch.arange(1000)[:, None] * w).cos().mean(1)
            return table[gap.long().clamp(max=999)].float()
        return (gap[:, None] * w).cos().mean(1).float()
