- label: wrong
  note: A fast path returns the whole table for any sorted index vector of full length that runs from 0 to the last id, even with repeats.
  witness: |
    m=MyEmbedding(3,1); m(torch.tensor([0,0,2]))
  code: |
    import torch
    from torch import nn

    class MyEmbedding(nn.Module):
        def __init__(self, num_embeddings, embedding_dim):
            super().__init__()
            self.weight = nn.Parameter(torch.randn(num_embeddings, embedding_dim))
        def forward(self, indices):
            n = len(self.weight)
            if indices.shape == (n,) and indices[0] == 0 and indices[-1] == n - 1 and (indices.diff() >= 0).all():
                return self.weight.clone()
            return self.weight[indices]
