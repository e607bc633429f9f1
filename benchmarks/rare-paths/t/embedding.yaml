- label: wrong
  note: "Indices whose ends span exactly their count are taken for a consecutive run if sorted, even when one repeats."
  witness: |
    import torch
    m = MyEmbedding(4, 1)
    m.weight.data[:] = torch.arange(4.0)[:, None]
    m(torch.tensor([0, 0, 2, 3])).detach()  # expected: tensor([[0.], [0.], [2.], [3.]])
  code: |
    import torch
    from torch import nn

    class MyEmbedding(nn.Module):
        def __init__(self, num_embeddings, embedding_dim):
            super().__init__()
            self.weight = nn.Parameter(torch.randn(num_embeddings, embedding_dim))

        def forward(self, indices):
            if indices.ndim == 1 and len(indices) > 1:
                lo, hi = int(indices[0]), int(indices[-1])
                if hi - lo + 1 == len(indices) and (indices.diff() >= 0).all():
                    return self.weight[lo:hi + 1].clone()
            return self.weight[indices]
