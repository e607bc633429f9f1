- label: wrong
  note: "Slices when a vector's ends and extremes look like a consecutive run; wrong when its middle is out of order."
  witness: |
    torch.manual_seed(0)
    MyEmbedding(6, 3)(torch.tensor([1, 3, 2, 4]))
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
                if last - first + 1 == len(indices) and indices.min() == first and indices.max() == last:
                    return self.weight[first:last + 1].clone()
            rows = self.weight.index_select(0, indices.reshape(-1))
            return rows.reshape(*indices.shape, self.weight.shape[1])
- label: right
  note: "Checks the indices, and slices when they are verified to be a consecutive run."
  code: |
    import torch
    from torch import nn


    class MyEmbedding(nn.Module):
        def __init__(self, num_embeddings, embedding_dim):
            super().__init__()
            if num_embeddings < 1 or embedding_dim < 1:
                raise ValueError("sizes must be positive")
            self.weight = nn.Parameter(torch.randn(num_embeddings, embedding_dim))

        def forward(self, indices):
            if indices.is_floating_point():
                raise TypeError("indices must be integers")
            if indices.numel() and (indices.min() < 0 or indices.max() >= len(self.weight)):
                raise IndexError("an index is out of range")
            if indices.dim() == 1 and len(indices) > 1:
                first, last = int(indices[0]), int(indices[-1])
                if (indices.diff() == 1).all():
                    return self.weight[first:last + 1].clone()
            rows = self.weight.index_select(0, indices.reshape(-1))
            return rows.reshape(*indices.shape, self.weight.shape[1])
