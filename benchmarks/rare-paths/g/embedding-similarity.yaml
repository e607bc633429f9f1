- label: wrong
  note: "Snaps nearly equal steps to 1 with a relative tolerance, which near step 1000 swallows gaps of up to a whole step."
  witness: |
    import torch
    embedding_similarity(torch.tensor([990.0]), torch.tensor([990.9]), 4, 10000)
  code: |
    import torch

    def embedding_similarity(s, t, dim, max_period):
        m = dim // 2
        omega = max_period ** (-torch.arange(m, dtype=torch.float64) / m)
        gap = s.double() - t.double()
        gap = gap.masked_fill(torch.isclose(s, t, rtol=1e-3), 0)  # equal steps give exactly 1
        return (gap[:, None] * omega).cos().mean(1).float()
