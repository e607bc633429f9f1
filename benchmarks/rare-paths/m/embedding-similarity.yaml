- label: wrong
  note: "Snaps nearly equal times to similarity 1 with a relative tolerance, so late steps up to one apart count as equal."
  witness: |
    embedding_similarity(torch.tensor([999.0]), torch.tensor([999.9]), 2, 10000)  # should be 0.6216
  code: |
    import torch

    def embedding_similarity(s, t, dim, max_period):
        m = dim // 2
        omega = max_period ** (-torch.arange(m, dtype=torch.float64) / m)
        similarity = ((s.double() - t.double())[:, None] * omega).cos().mean(1).float()
        # the same step should give exactly 1, even after a trip through half precision
        return similarity.masked_fill(torch.isclose(s, t, rtol=1e-3), 1.0)
