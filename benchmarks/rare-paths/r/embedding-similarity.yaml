- label: wrong
  note: "The whole part of the gap is looked up in a table of 1000 rows, so a gap of exactly 1000 is read as 999."
  witness: |
    embedding_similarity(torch.tensor([0.0]), torch.tensor([1000.0]), 2, 100)  # expected: tensor([0.5624])
  code: |
    import torch

    def ladder(m, base):
        return float(base) ** (-torch.arange(m, dtype=torch.float64) / m)
    def embedding_similarity(s, t, dim, max_period):
        w = ladder(dim // 2, max_period)
        table = torch.arange(1000)[:, None] * w
        gap = (s.double() - t.double()).abs()
        angles = table[gap.long().clamp(max=len(table) - 1)] + gap.frac()[:, None] * w
        return angles.cos().mean(1).float()
