import torch
from torch import nn

from harness.author import mistake, right


class MyEmbedding(nn.Module):
    def __init__(self, num_embeddings, embedding_dim):
        super().__init__()
        self.weight = nn.Parameter(torch.randn(num_embeddings, embedding_dim))

    def forward(self, indices):
        return self.weight[indices]


@right
class ByOneHot(MyEmbedding):
    def forward(self, indices):
        ids = torch.arange(len(self.weight), device=indices.device)
        return (indices[..., None] == ids).float() @ self.weight


@right
class ByIndexSelect(MyEmbedding):
    def forward(self, indices):
        return self.weight.index_select(0, indices.flatten()).view(*indices.shape, -1)


@mistake("The weight is a plain tensor, which an optimiser never sees. Wrap it in nn.Parameter.")
class PlainTensor(MyEmbedding):
    def __init__(self, num_embeddings, embedding_dim):
        nn.Module.__init__(self)
        self.weight = torch.randn(num_embeddings, embedding_dim, requires_grad=True)


@mistake("The table is stored with one column for each index. It should have one row for each.")
class StoredTransposed(MyEmbedding):
    def __init__(self, num_embeddings, embedding_dim):
        super().__init__(embedding_dim, num_embeddings)

    def forward(self, indices):
        return self.weight.T[indices]


@mistake("The indices are flattened. The result should keep their shape, and add one axis.")
class Flattened(MyEmbedding):
    def forward(self, indices):
        return self.weight[indices.flatten()]


@mistake("Axes of size 1 are squeezed away. The result should keep every axis of the indices.")
class Squeezed(MyEmbedding):
    def forward(self, indices):
        return self.weight[indices].squeeze()


@mistake("The rows are multiplied by √embedding_dim, as in the Transformer. Return them unscaled.")
class Scaled(MyEmbedding):
    def forward(self, indices):
        return self.weight[indices] * self.weight.shape[1] ** 0.5


@mistake("Index 0 gives zeros, as if it were padding. It should give row 0.")
class ZeroIsPadding(MyEmbedding):
    def forward(self, indices):
        return self.weight[indices] * (indices != 0)[..., None]


@mistake("No gradient reaches the weight: the rows are cut off from the graph.")
class Detached(MyEmbedding):
    def forward(self, indices):
        return self.weight.detach()[indices]
