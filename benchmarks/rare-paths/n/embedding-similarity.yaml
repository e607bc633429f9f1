- label: wrong
  note: Returns 1 for pairs that are close by a loose relative test, so small gaps at late timesteps are lost.
  witness: |
    embedding_similarity(torch.tensor([998.]),torch.tensor([998.45]),2,100)
  code: |
    import torch

    def embedding_similarity(s, t, dim, max_period):
        m = dim // 2
        a = (s.double() - t.double())[:, None] * max_period ** (-torch.arange(m).double() / m)
        return a.cos().mean(1).float().masked_fill(torch.isclose(s, t, rtol=5e-4), 1.0)
