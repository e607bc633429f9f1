- label: right
  note: "Scalar-index path, one-row table, one-hot product for tiny tables in training, bounds check."
  code: |
    import torch
    from torch import nn

    class MyEmbedding(nn.Module):
        def __init__(self, num_embeddings, embedding_dim):
            super().__init__()
            self.weight = nn.Parameter(torch.randn(num_embeddings, embedding_dim) * 0.02)
            self.register_buffer("_eye", torch.eye(num_embeddings) if num_embeddings <= 8 else None, persistent=False)

        def forward(self, indices):
            n, d = self.weight.shape
            if indices.numel() and (indices.min() < 0 or indices.max() >= n):
                raise IndexError("index out of range")
            if indices.dim() == 0:
                return self.weight[int(indices)].clone()
            if n == 1:
                return self.weight[0].expand(*indices.shape, d).clone()
            if self.training and self._eye is not None and torch.is_grad_enabled():
                return self._eye[indices].to(self.weight.dtype) @ self.weight
            return self.weight.index_select(0, indices.reshape(-1)).view(*indices.shape, d)
