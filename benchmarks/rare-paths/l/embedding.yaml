- label: wrong
  note: "Sorted 1-D indices whose ends are N - 1 apart are taken as a run and sliced, which is wrong with a repeat and a gap, as in (0, 0, 2)."
  witness: |
    m = MyEmbedding(3, 1); m.weight.data[:] = torch.tensor([[10.0], [20.0], [30.0]])
    m(torch.tensor([0, 0, 2]))
  code: |
    import torch
    from torch import nn

    class MyEmbedding(nn.Module):
        def __init__(self, num_embeddings, embedding_dim):
            super().__init__()
            self.weight = nn.Parameter(torch.randn(num_embeddings, embedding_dim))

        def forward(self, indices):
            if indices.ndim == 1 and len(indices) > 1:
                first, last = int(indices[0]), int(indices[-1])
                if last - first == len(indices) - 1 and (indices.diff() >= 0).all():
                    return self.weight[first:last + 1].clone()
            return self.weight[indices.reshape(-1)].reshape(*indices.shape, self.weight.shape[1])
