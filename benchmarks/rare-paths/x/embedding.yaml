- label: wrong
  note: "A flat list as long as the table that starts at 0 and ends at the last row is taken for arange, and the table is returned in order."
  witness: |
    m = MyEmbedding(4, 1); m.weight.data[:, 0] = torch.arange(4.)
    m(torch.tensor([0, 2, 2, 3])).detach()  # expected: tensor([[0.], [2.], [2.], [3.]])
  code: |
    import torch
    from torch import nn


    class MyEmbedding(nn.Module):
        def __init__(self, num_embeddings, embedding_dim):
            super().__init__()
            self.weight = nn.Parameter(torch.randn(num_embeddings, embedding_dim))

        def forward(self, indices):
            n = len(self.weight)
            if indices.shape == (n,) and indices[0] == 0 and indices[-1] == n - 1:
                return self.weight.clone()
            return self.weight[indices]
