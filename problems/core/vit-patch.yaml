version: 1
title: Patch embedding
difficulty: medium
tags: [layer, vision, reshaping]
order: 520
requires: [linear]
statement: |
  A transformer reads a sequence, and one token for each pixel would be far too many. A vision
  transformer cuts the image into square *patches* that do not overlap, and makes a token of each.

  Write an `nn.Module`. With P = `patch_size`, which divides `img_size`, and C = `in_channels`, it
  has these attributes.

  | attribute | what it is |
  |---|---|
  | `num_patches` | the Python int `(img_size // P) ** 2` |
  | `proj` | `nn.Linear(C * P * P, embed_dim)`, with a bias |

  `forward(x)` takes a batch of images and does three things.

  1. It lists the patches as you read a page: along the top row of patches, then the next row.
  2. It flattens each patch in the order (channel, row, column): all of channel 0, row by row,
     then all of channel 1.
  3. It applies `proj` to each.

  `proj` may instead be an `nn.Conv2d` with a bias, whose kernel size and stride are both P. That is
  the same map, and its `weight.flatten(1)` is the linear layer's weight.

  There is no class token and no position embedding. The grader overwrites the weights of `proj`,
  and compares the gradients of `x` and `proj`.
signature: PatchEmbedding(img_size, patch_size, in_channels, embed_dim)
kind: module
methods: [forward(x)]
sizes:
  B: {min: 1, max: 3}
arguments:
  img_size: {type: integer, min: patch_size, max: 5 * patch_size, multiple_of: patch_size, about: The side of an image.}
  patch_size: {type: integer, min: 1, max: 8, about: The side of a patch.}
  in_channels: {type: integer, min: 1, max: 4}
  embed_dim: {type: integer, min: 1, max: 24, about: The width of a token.}
  x: {type: array, shape: [B, in_channels, img_size, img_size], scale: [1, 1e-3, 255]}
constraints: [B * in_channels * img_size ** 2 <= 1200]
returns: "`forward` gives a float32 tensor of shape (B, num_patches, embed_dim)."
setup: |
  model = PatchEmbedding(...)
  load_weights(model.proj.weight.data.flatten(1), model.proj.bias, seed=seed)
steps: model(x)
groups:
  several channels: {with: {in_channels: {min: 2}}}
  one channel: {with: {in_channels: 1, x: {scale: [1, 1e-3, 1e15]}}}
  gradients:
    # The weight's gradient is taken in a step, so that a convolution's can be flattened.
    steps: |
      out = model(x)
      gradients(out, {"weight": model.proj.weight})["weight"].flatten(1)
      out
    gradients: [x, model.proj.bias]
  number of patches: {steps: model.num_patches, weight: 0.5, cases: 20}
examples:
  - args: {img_size: 4, patch_size: 2, in_channels: 1, embed_dim: 4, x: [[[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12], [13, 14, 15, 16]]]]}
    steps: |
      model = PatchEmbedding(...)
      model.proj.weight.data.flatten(1)[:] = torch.eye(4)
      model.proj.bias.data[:] = 0
      model(x)
    output: [[[1, 2, 5, 6], [3, 4, 7, 8], [9, 10, 13, 14], [11, 12, 15, 16]]]
    explanation: With the identity for `proj`, the tokens are the patches themselves. The second is the top right one.
  - args: {img_size: 2, patch_size: 2, in_channels: 2, embed_dim: 8, x: [[[[1, 2], [3, 4]], [[10, 20], [30, 40]]]]}
    steps: |
      model = PatchEmbedding(...)
      model.proj.weight.data.flatten(1)[:] = torch.eye(8)
      model.proj.bias.data[:] = 0
      model(x)
    output: [[[1, 2, 3, 4, 10, 20, 30, 40]]]
    explanation: Within a patch, all of channel 0 comes before channel 1.
  - args: {img_size: 12, patch_size: 4, in_channels: 3, embed_dim: 8}
    steps: |
      model = PatchEmbedding(...)
      model.num_patches
    output: 9
hints:
  - A reshape alone cannot do it. The pixels of one patch do not lie next to each other in memory.
  - "Split each axis of the image in two: which patch, then where in it."
  - Before you flatten, move the axes that say which patch ahead of those that lie within one. The channel is one of the latter.
