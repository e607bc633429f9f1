- label: wrong
  note: "The one-hot comparison is made in bfloat16, where ids from 256 on fall together."
  witness: |
    m = MyEmbedding(300, 1)
    m.weight.data[:, 0] = torch.arange(300.0)
    m(torch.tensor([257])).detach()  # expected: tensor([[257.]])
  code: |
    import torch
    from torch import nn

    class MyEmbedding(nn.Module):
        def __init__(self, num_embeddings, embedding_dim):
            super().__init__()
            self.weight = nn.Parameter(torch.randn(num_embeddings, embedding_dim))
        def forward(self, indices):
            ids = torch.arange(len(self.weight)).to(torch.bfloat16)
            return (indices.unsqueeze(-1).to(ids.dtype) == ids).to(self.weight.dtype) @ self.weight
