- label: right
  note: plain indexing
  code: |
    import torch
    import torch.nn as nn


    class MyEmbedding(nn.Module):
        def __init__(self, num_embeddings, embedding_dim):
            super().__init__()
            self.weight = nn.Parameter(torch.randn(num_embeddings, embedding_dim))

        def forward(self, indices):
            return self.weight[indices]
- label: right
  note: index_select on flattened ids, truncated normal start
  code: |
    import torch
    import torch.nn as nn


    class MyEmbedding(nn.Module):
        def __init__(self, num_embeddings: int, embedding_dim: int):
            super().__init__()
            self.num_embeddings = num_embeddings
            self.embedding_dim = embedding_dim
            self.weight = nn.Parameter(torch.empty(num_embeddings, embedding_dim))
            nn.init.trunc_normal_(self.weight, std=0.02)

        def forward(self, indices):
            rows = torch.index_select(self.weight, 0, indices.reshape(-1))
            return rows.view(*indices.shape, self.embedding_dim)
- label: right
  note: one-hot times the table
  code: |
    import torch
    import torch.nn as nn
    import torch.nn.functional as F


    class MyEmbedding(nn.Module):
        def __init__(self, num_embeddings, embedding_dim):
            super().__init__()
            self.weight = nn.Parameter(torch.zeros(num_embeddings, embedding_dim))

        def forward(self, indices):
            hot = F.one_hot(indices, self.weight.shape[0]).to(self.weight.dtype)
            return torch.einsum("...v,vd->...d", hot, self.weight)
- label: wrong
  note: weight is a bare tensor, not a Parameter
  code: |
    import torch
    import torch.nn as nn


    class MyEmbedding(nn.Module):
        def __init__(self, num_embeddings, embedding_dim):
            super().__init__()
            self.weight = torch.randn(num_embeddings, embedding_dim, requires_grad=True)

        def forward(self, indices):
            return self.weight[indices]
- label: wrong
  note: indexes weight.data, so no gradient
  code: |
    import torch
    import torch.nn as nn


    class MyEmbedding(nn.Module):
        def __init__(self, num_embeddings, embedding_dim):
            super().__init__()
            self.weight = nn.Parameter(torch.randn(num_embeddings, embedding_dim))

        def forward(self, indices):
            return self.weight.data[indices]
- label: wrong
  note: one_hot infers the class count from the largest id
  code: |
    import torch
    import torch.nn as nn
    import torch.nn.functional as F


    class MyEmbedding(nn.Module):
        def __init__(self, num_embeddings, embedding_dim):
            super().__init__()
            self.weight = nn.Parameter(torch.zeros(num_embeddings, embedding_dim))

        def forward(self, indices):
            hot = F.one_hot(indices).to(self.weight.dtype)
            return torch.einsum("...v,vd->...d", hot, self.weight)
- label: wrong
  note: row 0 gets no gradient, as if it were padding
  code: |
    import torch
    import torch.nn as nn


    class MyEmbedding(nn.Module):
        def __init__(self, num_embeddings, embedding_dim):
            super().__init__()
            self.weight = nn.Parameter(torch.randn(num_embeddings, embedding_dim))

        def forward(self, indices):
            out = self.weight[indices]
            return torch.where((indices == 0).unsqueeze(-1), out.detach(), out)
