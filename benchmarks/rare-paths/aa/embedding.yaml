- label: wrong
  note: "Four or more sorted indices whose ends are as far apart as a range's are read as a slice, which is wrong when a repeat makes up for a gap."
  witness: |
    import torch
    model = MyEmbedding(4, 1)
    model.weight.data[:] = torch.arange(4.0)[:, None]
    model(torch.tensor([0, 1, 1, 3])).flatten().tolist()  # right: [0.0, 1.0, 1.0, 3.0]
  code: |
    import torch
    from torch import nn

    class MyEmbedding(nn.Module):
        def __init__(self, num_embeddings, embedding_dim):
            super().__init__()
            self.weight = nn.Parameter(torch.randn(num_embeddings, embedding_dim))

        def forward(self, indices):
            if indices.ndim == 1 and len(indices) >= 4:
                first, last = int(indices[0]), int(indices[-1])
                if last - first + 1 == len(indices) and (indices.diff() >= 0).all():
                    return self.weight[first:last + 1].clone()
            return self.weight[indices.reshape(-1)].reshape(*indices.shape, self.weight.shape[1])
