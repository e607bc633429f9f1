- label: wrong
  note: "Snaps gaps to whole steps by a relative tolerance, so if all gaps are large and near whole numbers, fractions of up to 0.1 are lost."
  witness: |
    embedding_similarity(torch.tensor([900.08]), torch.tensor([0.0]), 2, 100)
  code: |
    import torch

    def embedding_similarity(s, t, dim, max_period):
        m = dim // 2
        gap = (s.double() - t.double()).abs()
        if torch.allclose(gap, gap.round(), rtol=1e-4):
            gap = gap.round()
        omega = max_period ** (-torch.arange(m).double() / m)
        return (gap[:, None] * omega).cos().mean(1).float()
