- label: wrong
  note: "A batch of indices that looks one-hot along an axis of length num_embeddings is collapsed to its argmax."
  witness: |
    import torch
    MyEmbedding(3, 2)(torch.tensor([[0, 1, 0], [1, 0, 0]])).shape
  code: |
    import torch
    from torch import nn

    class MyEmbedding(nn.Module):
        def __init__(self, num_embeddings, embedding_dim):
            super().__init__()
            self.weight = nn.Parameter(torch.randn(num_embeddings, embedding_dim))

        def forward(self, indices):
            n = len(self.weight)
            if indices.ndim > 1 and indices.shape[-1] == n > 2 and (indices.sum(-1) == 1).all():
                indices = indices.argmax(-1)  # accept one-hot rows too
            rows = self.weight.index_select(0, indices.reshape(-1))
            return rows.reshape(*indices.shape, self.weight.shape[1])
