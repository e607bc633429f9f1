- label: wrong
  note: "An allclose shortcut with a loose relative tolerance returns ones when all pairs are late and less than about one step apart."
  witness: |
    import torch
    embedding_similarity(torch.tensor([998.1]), torch.tensor([999.0]), 4, 10000)  # expected: tensor([0.8108])
  code: |
    import torch

    def embedding_similarity(s, t, dim, max_period):
        if torch.allclose(s, t, rtol=1e-3):
            return torch.ones_like(s)
        m = dim // 2
        w = max_period ** (-torch.arange(m).double() / m)
        return ((s.double() - t.double())[:, None] * w).cos().mean(1).float()
