- label: wrong
  note: "Returns 1 for timesteps that are close in relative terms; wrong for late steps a fraction apart."
  witness: |
    embedding_similarity(torch.tensor([900.0]), torch.tensor([900.4]), 2, 10000)
  code: |
    import torch


    def embedding_similarity(s, t, dim, max_period):
        m = dim // 2
        omega = max_period ** (-torch.arange(m).double() / m)
        similarity = ((s.double() - t.double())[:, None] * omega).cos().mean(-1).float()
        return similarity.masked_fill(torch.isclose(s, t, rtol=5e-4), 1.0)
