- label: wrong
  note: "A look-up with as many indices as rows, running from 0 to the last row in sorted order, is taken for arange and returns the whole table."
  witness: |
    m = MyEmbedding(3, 1); m.weight.data[:] = torch.tensor([[1.], [2.], [3.]])
    m(torch.tensor([0, 0, 2])).detach()  # expected: tensor([[1.], [1.], [3.]])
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
                return self.weight.clone()  # position ids
            return self.weight[indices]
