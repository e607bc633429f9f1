- label: right
  note: "Paths for a one-row table, a single index and many repeats, with int32 indices."
  code: |
    import torch
    from torch import nn

    class MyEmbedding(nn.Module):
        def __init__(self, num_embeddings, embedding_dim):
            super().__init__()
            self.weight = nn.Parameter(torch.randn(num_embeddings, embedding_dim))

        def forward(self, indices):
            count, width = self.weight.shape
            flat = indices.reshape(-1)
            if count == 1:
                rows = self.weight.repeat(len(flat), 1)
            elif len(flat) == 1:
                rows = self.weight[int(flat[0])].clone()
            elif len(flat) > 2 * count:
                used, inverse = flat.unique(return_inverse=True)
                rows = self.weight[used][inverse]
            else:
                rows = self.weight.index_select(0, flat.int() if count < 2 ** 31 else flat)
            return rows.reshape(*indices.shape, width)
