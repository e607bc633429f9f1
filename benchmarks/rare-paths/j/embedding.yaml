- label: wrong
  note: "Sorted indices whose ends are N - 1 apart are taken as a run of consecutive rows, even with repeats, as in [0, 0, 2]."
  witness: |
    m = MyEmbedding(3, 2)
    m(torch.tensor([0, 0, 2]))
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
            return self.weight.index_select(0, indices.reshape(-1)).reshape(*indices.shape, self.weight.shape[1])
