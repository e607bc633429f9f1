version: 1
title: Embedding
difficulty: easy
tags: [layer, indexing]
order: 440
statement: |
  A token's id is only a name: token 7 is no nearer to 8 than to 800. An embedding gives each id
  a learned vector instead, by looking it up in a table.

  Write an `nn.Module` with one trainable `nn.Parameter`, `weight`, of shape
  (`num_embeddings`, `embedding_dim`). It may start with any values: the grader overwrites them.

  `forward(indices)` replaces each index $i$ by row $i$ of `weight`. The indices may have any
  shape, so the result has that shape with one more axis at the end.

  The gradient of `weight` is compared. An index may occur many times, and its row then collects
  the sum of the gradients from all those places. No index is special.

  `nn.Embedding` and `F.embedding` are forbidden.
signature: MyEmbedding(num_embeddings, embedding_dim)
kind: module
methods: [forward(indices)]
sizes:
  N: {min: 1, max: 24}
arguments:
  num_embeddings: {type: integer, min: 1, max: 300}
  embedding_dim: {type: integer, min: 1, max: 32}
  indices: {type: array, shape: [[..., N], [...]], dtype: int64, min: 0, max: num_embeddings - 1}
returns: "`forward` gives a float32 tensor of shape (..., embedding_dim)."
forbids: [embedding]
setup: |
  model = MyEmbedding(...)
  load_weights(model.weight, seed=seed)
steps: model(indices)
groups:
  a sequence: {with: {indices: {shape: [[N], [..., N], [...]]}}}
  gradients: {gradients: [model.weight]}
  a parameter:
    steps: |
      isinstance(model.weight, nn.Parameter)
      model.weight.requires_grad
    cases: 4
edges:
  non-contiguous input: strided
  any shape: indices.ndim != 1
examples:
  - args: {num_embeddings: 3, embedding_dim: 2, indices: [2, 0, 2]}
    steps: |
      model = MyEmbedding(...)
      model.weight.data[:] = torch.tensor([[1, 2], [3, 4], [5, 6]])
      model(indices)
    output: [[5, 6], [1, 2], [5, 6]]
    explanation: Rows 2, 0 and 2 again.
  - args: {num_embeddings: 3, embedding_dim: 1, indices: [[0, 1], [2, 1]]}
    steps: |
      model = MyEmbedding(...)
      model.weight.data[:] = torch.tensor([[10], [20], [30]])
      model(indices)
    output: [[[10], [20]], [[30], [20]]]
  - args: {num_embeddings: 3, embedding_dim: 2, indices: [2, 0, 2]}
    steps: |
      model = MyEmbedding(...)
      model(indices).sum().backward()
      model.weight.grad
    output: [[1, 1], [0, 0], [2, 2]]
    explanation: Row 2 was used twice and row 1 never.
hints:
  - Wrapping a tensor in `nn.Parameter` makes it require gradients and registers it with the module.
  - Picking rows needs no loop and no reshaping. Look up what PyTorch does when a tensor of integers is used as an index.
  - Autograd adds up the repeats by itself, as long as the rows come from the parameter and not from its `.data` or a detached copy.
equivalent:
  'torch.randn -> torch.rand': The weight may start with any values.
