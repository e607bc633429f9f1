- label: wrong
  note: "Drops a last axis of size 1 from indices of three or more axes, as Paddle's embedding once did."
  witness: |
    MyEmbedding(5, 4)(torch.zeros(2, 3, 1, dtype=torch.long)).shape  # should be (2, 3, 1, 4)
  code: |
    import torch
    from torch import nn

    class MyEmbedding(nn.Module):
        def __init__(self, num_embeddings, embedding_dim):
            super().__init__()
            self.weight = nn.Parameter(torch.randn(num_embeddings, embedding_dim))

        def forward(self, indices):
            if indices.ndim > 2 and indices.shape[-1] == 1:
                indices = indices.squeeze(-1)  # (batch, time, 1), as topk(1) returns
            rows = self.weight.index_select(0, indices.reshape(-1))
            return rows.reshape(*indices.shape, self.weight.shape[1])
