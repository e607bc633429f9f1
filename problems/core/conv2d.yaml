version: 1
title: 2-D convolution
difficulty: medium
tags: [layer, vision, indexing]
order: 490
requires: [linear]
statement: |
  An edge looks the same anywhere in an image, so a convolution slides one small linear layer,
  the *kernel*, over every position. `x` holds B images of C channels, and `weight` holds O
  kernels of `kH` rows and `kW` columns. Neither images nor kernels need be square.

  First surround each image with `padding` zeros on all four sides, giving $z$. Then, with
  $s$ = `stride`,

  $$y[b, o, i, j] = \text{bias}[o] + \sum_{c, u, v} \text{weight}[o, c, u, v] \cdot z[b, c, s i + u, s j + v].$$

  The kernel is not flipped, so strictly this is a *cross-correlation*. `bias` may be None. Only
  windows that fit wholly inside the padded image count, and at least one does:

  ```python
  H_out = (H + 2 * padding - kH) // stride + 1
  W_out = (W + 2 * padding - kW) // stride + 1
  ```

  The result must be differentiable in `x`, `weight` and `bias`. The built-in convolutions are
  forbidden. `F.pad`, `F.unfold`, `Tensor.unfold` and Python loops are allowed.
signature: my_conv2d(x, weight, bias=None, stride=1, padding=0)
keywords: true
sizes:
  B: {min: 1, max: 3}
  C: {min: 1, max: 4}
  O: {min: 1, max: 4}
  kH: {min: 1, max: 5}
  kW: {min: 1, max: 5}
  H: {min: "max(1, kH - 2 * padding)", max: 14}
  W: {min: "max(1, kW - 2 * padding)", max: 14}
arguments:
  x: {type: array, shape: [B, C, H, W], scale: [1, 1e-3, 1000]}
  weight: {type: array, shape: [O, C, kH, kW]}
  bias: {type: array, shape: [O], optional: true}
  stride: {type: integer, min: 1, max: 4, spread: even, about: The step between windows on both axes.}
  padding: {type: integer, min: 0, max: 3, spread: even, about: The zeros added on each side.}
  H_out: {type: computed, value: (H + 2 * padding - kH) // stride + 1}
  W_out: {type: computed, value: (W + 2 * padding - kW) // stride + 1}
# Small enough for a solution with a Python loop for every index.
constraints: [B * O * H_out * W_out * C * kH * kW <= 4000]
returns: A float32 tensor of shape (B, O, H_out, W_out).
forbids: [conv2d, convolution, "conv*"]
groups:
  squares:
    with: {stride: 1, padding: 0, W: {type: computed, value: H}, kW: {type: computed, value: kH}}
  stride:
    with:
      stride: {min: 2}
      padding: 0
      W: &W {type: either, options: [{type: computed, value: H}, {type: integer, min: "max(1, kW - 2 * padding)", max: 14}]}
      kW: &kW {type: either, options: [{type: computed, value: kH}, {type: integer, min: 1, max: 5}]}
    when: W_out >= 1
  padding: {with: {padding: {min: 1}, W: *W, kW: *kW}, when: W_out >= 1}
  tiny and huge inputs: {with: {x: {scale: [1, 1e-3, 1e15]}, W: *W, kW: *kW}, when: W_out >= 1}
  gradients: {with: {W: *W, kW: *kW}, when: W_out >= 1, gradients: [x, weight, bias]}
edges:
  non-contiguous input: strided
  non-square kernels: kH != kW
  non-square images: H != W
examples:
  - args: {x: [[[[1, 2, 3], [4, 5, 6], [7, 8, 9]]]], weight: [[[[1, 0], [0, 10]]]]}
    output: [[[[51, 62], [84, 95]]]]
    explanation: The first window holds 1, 2, 4 and 5, and gives $1 \cdot 1 + 10 \cdot 5$.
  - args: {x: [[[[1, 2, 4, 8], [0, 0, 5, 5]]]], weight: [[[[-1, 1]]]], bias: [0.5]}
    output: [[[[1.5, 2.5, 4.5], [0.5, 5.5, 0.5]]]]
    explanation: A kernel of one row and two columns takes the difference of neighbours.
  - args: {x: [[[[1, 2], [3, 4]]]], weight: [[[[1, 1], [1, 10]]]], stride: 2, padding: 1}
    output: [[[[10, 2], [3, 4]]]]
    explanation: The padded image is 4 by 4. Each of its four windows holds one pixel and three zeros.
regressions:
  # Two images of the same size once they are padded.
  - steps: |
      image, kernel = torch.ones(1, 1, 4, 4, device=device), torch.ones(1, 1, 2, 2, device=device)
      _ = my_conv2d(image, kernel), my_conv2d(image, kernel, padding=1)
      my_conv2d(image[..., :2, :2], kernel, padding=2)
hints:
  - Pad first. After that, each output is one window times one kernel, summed over channels, rows and columns.
  - "`Tensor.unfold` and `F.unfold` both gather all the windows without a loop. Look at the shape that yours gives before you multiply."
  - With the windows laid out, what is left is a linear layer on the C · kH · kW numbers of each. Keep rows and columns apart, and add the bias once, along the axis of output channels.
