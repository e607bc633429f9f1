- label: wrong
  note: "Slices the table when a sorted vector of indices spans as many rows as it has entries; wrong when such a vector has a repeat and a gap."
  witness: |
    model = MyEmbedding(5, 1)
    model.weight.data[:] = torch.arange(5.0)[:, None]
    model(torch.tensor([0, 1, 1, 3]))
  code: |
    import torch
    from torch import nn


    class MyEmbedding(nn.Module):
        def __init__(self, num_embeddings, embedding_dim):
            super().__init__()
            self.weight = nn.Parameter(torch.randn(num_embeddings, embedding_dim))

        def forward(self, indices):
            if indices.ndim == 1 and len(indices) > 1 and (indices.diff() >= 0).all():
                first, last = int(indices[0]), int(indices[-1])
                if last - first + 1 == len(indices):
                    return self.weight[first:last + 1].clone()
            return self.weight[indices]
