- label: wrong
  note: A slice fast path tests only the first and last index and sortedness, so sorted indices with a repeat and a gap read the wrong rows.
  witness: |
    m = MyEmbedding(5, 1); m.weight.data[:] = torch.arange(5.)[:, None]
    m(torch.tensor([0, 1, 1, 3])).detach()  # expected: tensor([[0.], [1.], [1.], [3.]])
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
