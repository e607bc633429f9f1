version: 1
title: An affine layer, forward and backward
difficulty: easy
tags: [numpy, backpropagation, layers]
order: 3000
statement: |
  Before autograd, every layer was a pair of functions. The forward one computes the output, and
  keeps what the backward one will need. For $N$ rows of $D$ features, an affine layer gives

  $$Y = XW + b,$$

  where $W$ has shape (D, M) and $b$ is added to every row. `affine_forward` returns `(out, cache)`.
  The cache is yours to design: the grader only hands it back, and leaves `x` and `w` as they are.

  `affine_backward` gets `dout`, the gradient of some loss with respect to $Y$, and that cache. It
  returns `(dx, dw, db)`: the gradients of the same loss with respect to $X$, $W$ and $b$.

  A network calls one layer function many times before it goes backward, so keep everything in the
  cache, and nothing in a global.
signature:
  - affine_forward(x, w, b)
  - affine_backward(dout, cache)
arrays: numpy
sizes:
  N: {min: 1, max: 32}
  D: {min: 1, max: 64}
  M: {min: 1, max: 64}
arguments:
  x: {type: array, shape: [N, D], scale: [1, 0.01, 100]}
  w: {type: array, shape: [D, M]}
  b: {type: array, shape: [M]}
  dout: {type: array, shape: [N, M]}
  later: {type: array, shape: [N, D]}
returns: Arrays of float64. `out` has shape (N, M), and each gradient has the shape of its input.
setup: out, cache = affine_forward(...)
steps: |
  out
  affine_backward(...)
groups:
  forward: {steps: out}
  backward: {steps: affine_backward(...), weight: 2}
  two calls in flight:
    steps: |
      _, other = affine_forward(later, 2 * w, b)
      affine_backward(dout, cache)
      affine_backward(dout, other)
edges:
  a single row or output: x.shape[0] == 1 or w.shape[1] == 1
examples:
  - args: {x: [[1, 2], [3, 4]], w: [[1, 0, 2], [0, 1, 1]], b: [10, 20, 30]}
    steps: affine_forward(x, w, b)[0]
    output: [[11, 22, 34], [13, 24, 40]]
  - args: {x: [[1, 2], [3, 4]], w: [[1, 0, 2], [0, 1, 1]], b: [10, 20, 30], dout: [[1, 0, 0], [1, 0, 1]]}
    steps: |
      out, cache = affine_forward(x, w, b)
      affine_backward(dout, cache)
    output: [[[1, 0], [3, 1]], [[4, 0, 3], [6, 0, 4]], [2, 0, 1]]
    explanation: The loss is the sum of three outputs. Two of them are in the first column, so $b_0$ counts twice.
regressions:
  # One cache serves two backward passes, and the first one's results stay as they were.
  - args: {x: [[1, 2]], w: [[3], [4]], b: [5], dout: [[2]]}
    steps: |
      out, cache = affine_forward(x, w, b)
      affine_backward(dout, cache), affine_backward(-3 * dout, cache)
hints:
  - The backward pass needs `x` and `w`. A tuple of them is a fine cache.
  - Let the shapes lead. There is one way to make (N, D) from `dout` and `w`, and one way to make (D, M) from `x` and `dout`.
  - A value that is used in several places gets the sum of their gradients, and `b` is used in every row.
