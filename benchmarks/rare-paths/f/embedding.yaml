- label: wrong
  note: "Slices the table when sorted 1-D indices span as many rows as there are indices; wrong when a repeat makes up for a gap."
  witness: |
    m = MyEmbedding(6, 1); m.weight.data[:] = torch.arange(6.0)[:, None]; m(torch.tensor([1, 1, 3, 4]))
  code: |
    import torch
    from torch import nn


    class MyEmbedding(nn.Module):
        def __init__(self, num_embeddings, embedding_dim):
            super().__init__()
            self.weight = nn.Parameter(torch.randn(num_embeddings, embedding_dim))

        def forward(self, indices):
            if indices.ndim == 1 and (indices.diff() >= 0).all():
                first, last = int(indices[0]), int(indices[-1])
                if last - first + 1 == len(indices):
                    return self.weight[first:last + 1].clone()
            return self.weight[indices]
