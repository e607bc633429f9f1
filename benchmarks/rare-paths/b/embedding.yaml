- label: wrong
  note: "Slices when sorted 1-D indices span exactly their count; wrong when a repeat and a gap cancel."
  witness: |
    model = MyEmbedding(3, 1)
    model.weight.data[:] = torch.tensor([[10.0], [20.0], [30.0]])
    model(torch.tensor([0, 0, 2]))
  code: |
    import torch
    from torch import nn


    class MyEmbedding(nn.Module):
        def __init__(self, num_embeddings, embedding_dim):
            super().__init__()
            self.weight = nn.Parameter(torch.randn(num_embeddings, embedding_dim))

        def forward(self, indices):
            if indices.dim() == 1 and len(indices) > 1:
                first, last = int(indices[0]), int(indices[-1])
                if last - first + 1 == len(indices) and (indices.diff() >= 0).all():
                    return self.weight[first:last + 1].clone()
            return self.weight[indices]
- label: right
  note: "Checks sizes, dtype and range, handles a 0-d index apart, and selects rows."
  code: |
    import torch
    from torch import nn


    class MyEmbedding(nn.Module):
        def __init__(self, num_embeddings, embedding_dim):
            super().__init__()
            if num_embeddings < 1 or embedding_dim < 1:
                raise ValueError("sizes must be positive")
            self.num_embeddings, self.embedding_dim = num_embeddings, embedding_dim
            self.weight = nn.Parameter(torch.randn(num_embeddings, embedding_dim))

        def forward(self, indices):
            if indices.dtype not in (torch.int32, torch.int64):
                raise TypeError("indices must be integers")
            if indices.numel() and (indices.min() < 0 or indices.max() >= self.num_embeddings):
                raise IndexError("index out of range")
            if indices.dim() == 0:
                return self.weight[int(indices)].clone()
            rows = self.weight.index_select(0, indices.reshape(-1))
            return rows.reshape(*indices.shape, self.embedding_dim)
