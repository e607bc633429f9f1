- label: wrong
  note: "Sorted indices whose ends span their count are taken for a consecutive run and sliced, which is wrong when a repeat makes up for a gap."
  witness: |
    import torch
    model = MyEmbedding(4, 1)
    model.weight.data[:] = torch.tensor([[0.0], [10.0], [20.0], [30.0]])
    model(torch.tensor([0, 1, 1, 3])).detach()  # right: tensor([[ 0.], [10.], [10.], [30.]])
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
                    return self.weight[first:last + 1].clone()  # position ids
            rows = self.weight.index_select(0, indices.reshape(-1))
            return rows.view(*indices.shape, self.weight.shape[1])
