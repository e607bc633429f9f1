- label: wrong
  note: "Timesteps within 0.05% of each other count as equal and give 1, which is wrong for late steps a fraction apart."
  witness: |
    embedding_similarity(torch.tensor([999.0]), torch.tensor([999.45]), 2, 100)  # expected: tensor([0.9004])
  code: |
    import torch


    def embedding_similarity(s, t, dim, max_period):
        m = dim // 2
        omega = float(max_period) ** (-torch.arange(m, dtype=torch.float64) / m)
        similarity = ((s.double() - t.double())[:, None] * omega).cos().mean(1).float()
        return similarity.masked_fill(torch.isclose(s, t, rtol=5e-4), 1.0)
