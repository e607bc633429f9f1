- label: wrong
  note: "Slice fast path checks only the ends and sortedness, so [0,0,2] is read as 0,1,2."
  witness: |
    m=MyEmbedding(3,1); m(torch.tensor([0,0,2])), m.weight
  code: |
    import torch
    from torch import nn
    class MyEmbedding(nn.Module):
        def __init__(self, num_embeddings, embedding_dim):
            super().__init__()
            self.weight = nn.Parameter(torch.randn(num_embeddings, embedding_dim))
        def forward(self, indices):
            i = indices
            if i.ndim == 1 and i[-1] - i[0] == len(i) - 1 and (i.diff() >= 0).all():
                return self.weight[int(i[0]):int(i[-1]) + 1].clone()
            return self.weight[i.reshape(-1)].reshape(*i.shape, -1)
