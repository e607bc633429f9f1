- label: wrong
  note: "Sorted indices whose ends are n - 1 apart are read as one slice, which is wrong when they hold a repeat and a gap."
  witness: |
    import torch
    m = MyEmbedding(4, 1); m.weight.data[:] = torch.arange(4.)[:, None]
    m(torch.tensor([0, 1, 1, 3])).detach()  # expected: tensor([[0.], [1.], [1.], [3.]])
  code: |
    import torch
    from torch import nn

    class MyEmbedding(nn.Module):
        def __init__(self, num_embeddings, embedding_dim):
            super().__init__()
            self.weight = nn.Parameter(torch.randn(num_embeddings, embedding_dim))

        def forward(self, indices):
            flat = indices.reshape(-1)
            rows = flat
            if len(flat) > 1 and flat[-1] - flat[0] == len(flat) - 1 and (flat.diff() >= 0).all():
                rows = slice(int(flat[0]), int(flat[-1]) + 1)
            return self.weight[rows].reshape(*indices.shape, self.weight.shape[1]).clone()
