- label: wrong
  note: "Timesteps within a relative 0.1% are called identical, though late ones may then be nearly a step apart."
  witness: |
    embedding_similarity(torch.tensor([900.]), torch.tensor([900.75]), 2, 10000)  # expected: tensor([0.7317])
  code: |
    import torch

    def embedding_similarity(s, t, dim, max_period):
        m = dim // 2
        omega = max_period ** (-torch.arange(m).double() / m)
        sim = ((s.double() - t.double())[:, None] * omega).cos().mean(1).float()
        return sim.masked_fill(torch.isclose(s, t, rtol=1e-3), 1.0)
