- label: wrong
  note: "Slices the table when distinct 1-D indices have the ends of a run, whatever lies between them."
  witness: |
    torch.manual_seed(0)
    MyEmbedding(6, 3)(torch.tensor([0, 2, 1, 3]))
  code: |
    import torch
    from torch import nn


    class MyEmbedding(nn.Module):
        def __init__(self, num_embeddings, embedding_dim):
            super().__init__()
            self.weight = nn.Parameter(torch.randn(num_embeddings, embedding_dim))

        def forward(self, indices):
            if indices.dim() == 1 and len(indices) > 3:
                first, last = int(indices[0]), int(indices[-1])
                if last - first + 1 == len(indices) == len(indices.unique()):
                    return self.weight[first:last + 1].clone()
            return self.weight[indices]
- label: right
  note: "Range-checked index_select, with a slice for a verified run of indices."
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
            rows, width = self.weight.shape
            flat = indices.reshape(-1)
            if flat.numel() == 0:
                return self.weight.new_zeros(*indices.shape, width)
            low, high = int(flat.min()), int(flat.max())
            if low < 0 or high >= rows:
                raise IndexError("index out of range")
            if torch.equal(flat, torch.arange(low, high + 1, device=flat.device)):
                out = self.weight[low:high + 1].clone()
            else:
                out = self.weight.index_select(0, flat)
            return out.reshape(*indices.shape, width)
