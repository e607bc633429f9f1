- label: wrong
  note: "Uses a slice for sorted indices whose ends are n - 1 apart; wrong when they have a repeat and a gap, as (0, 0, 2)."
  witness: |
    m = MyEmbedding(3, 1); m.weight.data[:] = torch.tensor([[10.0], [20.0], [30.0]])
    m(torch.tensor([0, 0, 2]))
  code: |
    import torch
    from torch import nn

    class MyEmbedding(nn.Module):
        def __init__(self, num_embeddings, embedding_dim):
            super().__init__()
            self.weight = nn.Parameter(torch.randn(num_embeddings, embedding_dim))

        def forward(self, indices):
            flat = indices.reshape(-1)
            n = len(flat)
            if n > 1 and flat[-1] - flat[0] == n - 1 and (flat.diff() >= 0).all():
                start = int(flat[0])  # position ids: a slice beats a gather
                return self.weight[start:start + n].reshape(*indices.shape, -1).clone()
            return self.weight[indices]
