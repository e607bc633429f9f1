- label: wrong
  note: "Pairs that isclose finds equal at rtol 5e-4 get similarity 1, which catches gaps of up to half a step near t = 1000."
  witness: |
    embedding_similarity(torch.tensor([990.0]), torch.tensor([990.45]), 2, 100)  # expected: tensor([0.9004])
  code: |
    import torch

    def embedding_similarity(s, t, dim, max_period):
        m = dim // 2
        w = max_period ** (-torch.arange(m, dtype=torch.float64) / m)
        sim = ((s.double() - t.double())[:, None] * w).cos().mean(1).float()
        return torch.where(torch.isclose(s, t, rtol=5e-4), torch.ones_like(sim), sim)
