- label: wrong
  note: "Takes a sorted vector of num_embeddings indices from 0 to the last for arange, and returns the whole table, even with repeats."
  witness: |
    m = MyEmbedding(3, 1)
    m.weight.data[:] = torch.tensor([[10.0], [20.0], [30.0]])
    m(torch.tensor([0, 0, 2]))
  code: |
    import torch
    from torch import nn

    class MyEmbedding(nn.Module):
        def __init__(self, num_embeddings, embedding_dim):
            super().__init__()
            self.weight = nn.Parameter(torch.randn(num_embeddings, embedding_dim))

        def forward(self, indices):
            n = len(self.weight)
            if indices.shape == (n,) and indices[0] == 0 and indices[-1] == n - 1 and (indices.diff() >= 0).all():
                return self.weight.clone()  # position ids: the whole table in order
            return self.weight[indices.reshape(-1)].reshape(*indices.shape, -1)
