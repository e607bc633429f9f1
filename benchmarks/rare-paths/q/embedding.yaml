- label: wrong
  note: "Sorted indices whose span equals their count are read as one slice, even when they hold a repeat and a gap."
  witness: |
    m = MyEmbedding(4, 1); m.weight.data[:, 0] = torch.arange(4.)
    m(torch.tensor([0, 1, 1, 3])).detach()  # expected: tensor([[0.], [1.], [1.], [3.]])
  code: |
    import torch
    from torch import nn

    class MyEmbedding(nn.Module):
        def __init__(self, num_embeddings, embedding_dim):
            super().__init__()
            self.weight = nn.Parameter(torch.randn(num_embeddings, embedding_dim))

        def forward(self, indices):
            i = indices.reshape(-1)
            if len(i) > 3 and i[-1] - i[0] == len(i) - 1 and (i[1:] >= i[:-1]).all():
                rows = self.weight[int(i[0]):int(i[-1]) + 1].clone()
            else:
                rows = self.weight[i]
            return rows.reshape(*indices.shape, self.weight.shape[1])
