- label: wrong
  note: "Returns ones when s and t are close by a relative tolerance; wrong when every pair is late and under a step apart."
  witness: |
    embedding_similarity(torch.tensor([998.0]), torch.tensor([998.9]), 4, 10000)
  code: |
    import torch


    def embedding_similarity(s, t, dim, max_period):
        if torch.allclose(s, t, rtol=1e-3):
            return torch.ones_like(s)
        m = dim // 2
        omega = max_period ** (-torch.arange(m).double() / m)
        return ((s.double() - t.double())[:, None] * omega).cos().mean(1).float()
