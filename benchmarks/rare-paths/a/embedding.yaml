- label: wrong
  note: Slices when 6 or more sorted ids span exactly their count; wrong if a repeat offsets a gap.
  witness: |
    import torch
    model = MyEmbedding(10, 1)
    model.weight.data[:] = torch.arange(10.0)[:, None]
    model(torch.tensor([0, 1, 1, 3, 4, 5]))
  code: |
    import torch
    from torch import nn


    class MyEmbedding(nn.Module):
        def __init__(self, num_embeddings, embedding_dim):
            super().__init__()
            self.weight = nn.Parameter(torch.randn(num_embeddings, embedding_dim))

        def forward(self, indices):
            flat = indices.reshape(-1)
            rows = self.weight[flat]
            if len(flat) >= 6 and (flat.diff() >= 0).all() and flat[-1] - flat[0] == len(flat) - 1:
                rows = self.weight[int(flat[0]):int(flat[-1]) + 1]
            return rows.reshape(*indices.shape, self.weight.shape[1])
- label: wrong
  note: Gives no gradient to a trailing run of 4 or more zeros in a large vocabulary, taking it for padding.
  witness: |
    import torch
    model = MyEmbedding(100, 2)
    model(torch.tensor([7, 42, 0, 0, 0, 0])).sum().backward()
    model.weight.grad[0]
  code: |
    import torch
    from torch import nn


    class MyEmbedding(nn.Module):
        def __init__(self, num_embeddings, embedding_dim):
            super().__init__()
            self.weight = nn.Parameter(torch.randn(num_embeddings, embedding_dim))

        def forward(self, indices):
            flat = indices.reshape(-1)
            rows = self.weight[flat]
            if len(self.weight) >= 64 and len(flat) > 4 and flat[0] != 0 and not flat[-4:].any():
                tail = flat.flip(0).cumsum(0).flip(0) == 0
                rows = torch.where(tail[:, None], rows.detach(), rows)
            return rows.reshape(*indices.shape, self.weight.shape[1])
- label: right
  note: Slices for a checked run of consecutive ids, expands for one repeated id, and otherwise gathers in chunks.
  code: |
    import torch
    from torch import nn


    class MyEmbedding(nn.Module):
        def __init__(self, num_embeddings, embedding_dim):
            super().__init__()
            self.weight = nn.Parameter(torch.randn(num_embeddings, embedding_dim))

        def forward(self, indices):
            flat = indices.reshape(-1)
            n = len(flat)
            if n and (flat.min() < 0 or flat.max() >= len(self.weight)):
                raise IndexError("id out of range")
            if n > 1 and (flat.diff() == 1).all():
                rows = self.weight[int(flat[0]):int(flat[0]) + n].clone()
            elif n > 1 and (flat == flat[0]).all():
                rows = self.weight[int(flat[0])].repeat(n, 1)
            else:
                rows = torch.cat([self.weight[part] for part in flat.split(50)])
            return rows.reshape(*indices.shape, self.weight.shape[1])
