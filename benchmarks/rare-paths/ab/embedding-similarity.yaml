- label: wrong
  note: "Whole gaps are read from a table of 1000 entries with a clamped index, so the gap between steps 0 and 1000 is read as 999."
  witness: |
    import torch
    embedding_similarity(torch.tensor([0.0]), torch.tensor([1000.0]), 2, 10000)  # right: tensor([0.5624])
  code: |
    import torch

    def embedding_similarity(s, t, dim, max_period):
        m = dim // 2
        omega = max_period ** (-torch.arange(m, dtype=torch.float64) / m)
        gap = (s.double() - t.double()).abs()
        if torch.equal(gap, gap.round()):
            table = (torch.arange(1000)[:, None] * omega).cos().mean(1)
            return table[gap.long().clamp(max=999)].float()
        return (gap[:, None] * omega).cos().mean(1).float()
