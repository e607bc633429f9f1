- label: wrong
  note: "Returns 1 for timesteps within 0.1% of each other, though the gap may be near 1."
  witness: |
    embedding_similarity(torch.tensor([999.]),torch.tensor([999.9]),2,100)  # expected: 0.62
  code: |
    import torch
    def ladder(m, base):
        return base ** (-torch.arange(m, dtype=torch.float64) / m)
    def embedding_similarity(s, t, dim, max_period):
        out = ((s.double() - t.double())[:, None] * ladder(dim // 2, max_period)).cos().mean(1).float()
        return out.masked_fill(torch.isclose(s, t, rtol=1e-3), 1.0)
