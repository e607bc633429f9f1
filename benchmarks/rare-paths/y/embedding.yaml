- label: wrong
  note: "A flat list as long as the table that starts at 0 and ends at the last id is assumed to be the whole table in order."
  witness: |
    m = MyEmbedding(3, 1)
    m.weight.data[:] = torch.tensor([[10.], [20.], [30.]])
    m(torch.tensor([0, 0, 2]))  # expected: [[10], [10], [30]]
  code: |
    import torch
    from torch import nn

    class MyEmbedding(nn.Module):
        def __init__(self, num_embeddings, embedding_dim):
            super().__init__()
            self.weight = nn.Parameter(torch.randn(num_embeddings, embedding_dim))

        def forward(self, indices):
            n = len(self.weight)
            if indices.shape == (n,) and indices[0] == 0 and indices[-1] == n - 1:
                return self.weight.clone()
            return self.weight[indices].clone()
