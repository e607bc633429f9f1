- label: wrong
  note: "Timesteps that are relatively close count as equal, so late steps less than about half a step apart get similarity 1."
  witness: |
    import torch
    embedding_similarity(torch.tensor([990.]), torch.tensor([990.45]), 2, 100)  # expected: tensor([0.900442])
  code: |
    import torch

    def embedding_similarity(s, t, dim, max_period):
        m = dim // 2
        omega = float(max_period) ** (-torch.arange(m).double() / m)
        out = ((s.double() - t.double())[:, None] * omega).cos().mean(1).float()
        return out.masked_fill(torch.isclose(s, t, rtol=5e-4), 1.0)
