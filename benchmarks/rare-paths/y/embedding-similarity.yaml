- label: wrong
  note: "Timesteps within a relative 0.0005 count as equal, so late steps under half a step apart get similarity 1."
  witness: |
    embedding_similarity(torch.tensor([999.]), torch.tensor([999.375]), 2, 10000)  # expected: [0.930508]
  code: |
    import torch

    def embedding_similarity(s, t, dim, max_period):
        w = max_period ** (-torch.arange(dim // 2).double() / (dim // 2))
        similarity = ((s.double() - t.double())[:, None] * w).cos().mean(1).float()
        return similarity.masked_fill(torch.isclose(s, t, rtol=5e-4), 1.0)
