version: 1
title: Linear regression, three ways
difficulty: medium
tags: [training, least-squares, gradients, autograd]
order: 840
requires: [linear]
statement: |
  Fitting a line is the one training problem whose answer can be written down, so it is the place
  to see that a formula, gradients worked out by hand and autograd all agree. Given $N$ rows of $D$
  features, find the $w$ and $b$ that minimise the mean squared error

  $$L = \frac{1}{N} \sum_i r_i^2, \qquad r = Xw + b - y.$$

  Write a plain class with three methods. Each returns `(w, b)`: tensors of shapes (D,) and () that
  require no gradient.

  - `closed_form` gives the exact minimum, without iterating. `torch.linalg` is allowed. `X`, with
    a column of ones added, is well conditioned.
  - `gradient_descent` starts from zeros and makes exactly `steps` updates on all the rows. Each
    subtracts `lr` times $\frac{2}{N} X^\top r$ from $w$ and `lr` times $\frac{2}{N} \sum_i r_i$ from
    $b$, both with the same $r$. It is compared before convergence too. **Autograd is forbidden**
    in this method.
  - `nn_linear` **must train an `nn.Linear` by backpropagation**: `steps` updates of plain SGD on
    $L$ at the rate `lr`. The layer starts at random, so the result need only be near the minimum,
    where the gradient of $L$ is small.

  NumPy and scikit-learn are forbidden throughout.
signature: LinearRegression()
kind: class
methods:
  - closed_form(X, y)
  - gradient_descent(X, y, lr=0.01, steps=1000)
  - nn_linear(X, y, lr=0.01, steps=1000)
sizes:
  D: {min: 1, max: 8}
  N: {min: D + 1, max: 200}
arguments:
  X: {type: array, shape: [N, D]}
  y: {type: array, shape: [N], scale: [1, 10], offset: [0, 3]}
  lr: {type: float, min: 1e-3, max: 0.3}
  steps: {type: integer, min: 1, max: 1000}
  # At least the largest eigenvalue of half the Hessian: descent is stable below 1 / curvature.
  curvature: {type: computed, value: "max(abs(X.T @ X).sum(0) / N) + 1"}
returns: The pair `(w, b)`.
forbids: [numpy.*, sklearn.*]
# The first optimiser that a process makes takes seconds to import torch's compiler.
limits: {seconds: 10}
setup: |
  model = LinearRegression()
steps: |
  w, b = model.closed_form(X, y)
  w, b
  w.requires_grad, b.requires_grad
groups:
  closed form:
    with: {N: {min: 3 * D + 4}, X: {scale: [1, 0.3, 3], offset: [0, 0.5]}}
    weight: 2
    cases: 92
  one step of descent:
    with: {steps: 1}
    steps: |
      w, b = model.gradient_descent(X, y, lr=lr, steps=steps)
      w, b
      w.requires_grad, b.requires_grad
    forbids: [backward, torch.autograd.grad, torch.autograd.functional, torch.func]
    cases: 36
  gradient descent:
    with: {steps: {min: 2, max: 20}}
    when: lr * curvature < 1
    steps: |
      w, b = model.gradient_descent(X, y, lr, steps)
      w, b
    forbids: [backward, torch.autograd.grad, torch.autograd.functional, torch.func]
    weight: 2
    cases: 40
  nn.Linear:
    with:
      D: {max: 3}
      N: {type: computed, value: 20 * D}
      X: {scale: [1, 3]}
      lr: {type: computed, value: "round(0.7 / float(curvature), 3)"}
      steps: 150
    when: lr > 0.02
    steps: |
      trained = set()

      def watch(layer, name, weight):
          if isinstance(layer, nn.Linear):
              weight.register_hook(lambda grad: trained.add(name))

      with nn.modules.module.register_module_parameter_registration_hook(watch):
          w, b = model.nn_linear(X, y, lr=lr, steps=steps)
      in_graph, used_a_layer = w.requires_grad or b.requires_grad, "weight" in trained
      w, b, in_graph, used_a_layer
    targets:
      an nn.Linear is trained by backpropagation: used_a_layer
      the results are detached: not in_graph
      the gradient of the loss: &flat abs(X.T @ (X @ w + b - y) / len(X)).sum() + abs((X @ w + b - y).mean()) <= 0.01 * (1 + abs(y).mean() + (X * X).sum(1).mean())
    weight: 2
    cases: 4
  nn.Linear by default:
    with:
      X: {type: computed, value: "sin(arange(80) ** 2).reshape(40, 2)"}
      y: {type: computed, value: "2 * X[:, 0] - 3 * X[:, 1] + 1"}
      lr: 0.01
      steps: 1000
    steps: |
      w, b = model.nn_linear(X, y)
      w, b
    targets:
      the size of w (near 0 if shapes (N, 1) and (N,) broadcast): abs(w).sum() >= 1
      the gradient of the loss: *flat
    cases: 1
  tiny and huge targets:
    with: {N: {min: 3 * D + 4}, y: {scale: [1e-3, 1e8], offset: [0]}}
    cases: 30
edges:
  a single feature: X.shape[1] == 1
examples:
  - args: {X: [[0, 0], [1, 0], [0, 1]], y: [1, 3, 4]}
    steps: LinearRegression().closed_form(X, y)
    output: [[2.0, 3.0], 1.0]
    explanation: The points lie on the plane $y = 2 x_1 + 3 x_2 + 1$.
  - args: {X: [[0, 0], [1, 0], [0, 1]], y: [1, 3, 4], lr: 0.1, steps: 1}
    steps: LinearRegression().gradient_descent(X, y, lr, steps)
    output: [[0.2, 0.266667], 0.533333]
    explanation: From zero, $r = (-1, -3, -4)$. The gradients are $(-2, -8/3)$ for $w$ and $-16/3$ for $b$.
  - args: {X: [[1, 0], [-1, 0], [0, 1], [0, -1]], y: [3, -1, 4, -2], lr: 0.3, steps: 40}
    steps: |
      w, b = LinearRegression().nn_linear(X, y, lr, steps)
      [round(each, 1) for each in w.tolist()], round(b.item(), 1)
    output: [[2.0, 3.0], 1.0]
regressions:
  # The defaults, on features so small that a thousand steps do not converge.
  - args: {X: [[0.1, 0.2], [-0.2, 0.1], [0.2, -0.1]], y: [1, -2, 4]}
    steps: LinearRegression().gradient_descent(X, y)
  - args: {X: [[1, 0], [0, 1], [-1, -1]], y: [1, -2, 4]}
  # A rate that overshoots.
  - args: {X: [[2], [-2]], y: [1, -1]}
    steps: LinearRegression().gradient_descent(X, y, 0.3, 3)
  # The gradient of w is 0 from the start, and that of b is not.
  - args: {X: [[-1], [1]], y: [3, 3]}
    steps: LinearRegression().gradient_descent(X, y, 0.1, 20)
  # Large targets give large steps.
  - args: {X: [[-1], [1]], y: [5000, 9000]}
    steps: LinearRegression().gradient_descent(X, y, 0.1, 2)
  # The targets are centred, and the features are not.
  - args: {X: [[0], [1], [2]], y: [-2, 0, 2]}
hints:
  - Add a column of ones to `X`, and $b$ becomes one more weight. With that matrix $A$, the minimum solves $A^\top A \theta = A^\top y$.
  - In `gradient_descent`, compute the residual once for each step, and update both $w$ and $b$ from it.
  - A layer with one output gives shape (N, 1), which would broadcast against `y` to (N, N). Gradients add up until they are cleared, and the results must leave the graph.
equivalent:
  'self, X, y, lr=0.01, steps=1000 -> self, X, y, lr=0.015, steps=1000 (2)': "`nn_linear` starts at random, so only its closeness to the fit is judged."
  '..., lr=0.01, steps=1000 -> ..., lr=0.01, steps=1001 (2)': "`nn_linear` starts at random, so only its closeness to the fit is judged."
blind_spots:
  nn.Linear:
    a 1% error: The layer starts at random, so the result need only come near the minimum.
  nn.Linear by default:
    a 1% error: The layer starts at random, so the result need only come near the minimum.
