- label: wrong
  note: "Snaps the similarity to 1 for timesteps within a relative 5e-4; wrong for late steps a fraction apart, such as 999 and 999.45."
  witness: |
    embedding_similarity(torch.tensor([999.0]), torch.tensor([999.45]), 2, 10000)
  code: |
    import torch

    def embedding_similarity(s, t, dim, max_period):
        m = dim // 2
        omega = max_period ** (-torch.arange(m, dtype=torch.float64) / m)
        sim = ((s.double() - t.double())[:, None] * omega).cos().mean(1).float()
        same = torch.isclose(s, t, rtol=5e-4)  # make self-similarity exact
        return sim.masked_fill(same, 1.0)
