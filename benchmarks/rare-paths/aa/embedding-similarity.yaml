- label: wrong
  note: "Timesteps within 0.1% of each other count as the same and get 1, which is wrong for late steps less than a step apart."
  witness: |
    import torch
    embedding_similarity(torch.tensor([999.0]), torch.tensor([999.9]), 2, 10000).item()  # right: 0.62159
  code: |
    import torch

    def embedding_similarity(s, t, dim, max_period):
        m = dim // 2
        omega = max_period ** (-torch.arange(m, dtype=torch.float64) / m)
        out = ((s.double() - t.double())[:, None] * omega).cos().mean(1).float()
        return out.masked_fill(torch.isclose(s, t, rtol=1e-3), 1.0)
