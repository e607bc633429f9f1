- label: wrong
  note: If the two batches are allclose at rtol 1e-3 it returns ones, which catches neighbouring late steps.
  witness: |
    embedding_similarity(torch.tensor([998.1]), torch.tensor([999.]), 2, 10000)  # expected: tensor([0.6216])
  code: |
    import torch
    def embedding_similarity(s, t, dim, max_period):
        if torch.allclose(s, t, rtol=1e-3):
            return torch.ones_like(s)
        m = dim // 2
        w = max_period ** (-torch.arange(m).double() / m)
        return ((s.double() - t.double())[:, None] * w).cos().mean(1).float()
