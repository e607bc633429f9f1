version: 1
title: "An autograd engine, part 3: recording operations"
difficulty: medium
tags: [autograd, backpropagation, python]
order: 3110
requires: [backpropagation]
builds_on: [backpropagation]
statement: |
  Now let the graph build itself. A `Scalar` holds a float `value`, and is a node as in part 2: it has
  `parents`, `slopes` and a `grad` that starts at 0.0. Each operation returns a new `Scalar`, which
  records its operands and its derivative with respect to each.

  - `+` and `*` take another `Scalar` or a plain int or float, on either side, as in `2 * x`.
  - `**` takes a plain whole number, which may be negative.
  - `tanh()` is the hyperbolic tangent.
  - `backward()` sets the `grad` of every `Scalar` that this one was computed from. It is called once.

  Only `value` and `grad` are graded. So `parents` and `slopes` may be lists or tuples, and need not
  include a plain number. Use plain Python and `math`.
signature: Scalar(value)
kind: class
methods: [__add__(other), __radd__(other), __mul__(other), __rmul__(other), __pow__(exponent), tanh(), backward()]
arrays: none
arguments:
  value: {type: float, min: -3, max: 3}
  other: {type: float, min: -3, max: 3, typical: [0, 1], about: "A number, or a `Scalar` that holds it."}
  exponent: {type: integer, min: -3, max: 5, spread: even}
constraints:
  - |-
    abs(value) > 0.05
    # The base of a power is not 0.
returns: Each operation gives a `Scalar`.
forbids: [torch.autograd.grad, torch.autograd.backward]
setup: a, b = Scalar(value), Scalar(other)
steps: |
  out = (a * b + a).tanh() * b + a**2
  _ = out.backward()
  out.value, a.grad, b.grad
groups:
  sums and products:
    with: {other: {type: either, options: [{type: float, min: -3, max: 3, typical: [0, 1]}, {type: computed, value: value}]}}
    steps: |
      out = (a + b) * b
      _ = out.backward()
      out.value, a.grad, b.grad
  plain numbers:
    setup: a = Scalar(value)
    steps: |
      out = (other + a * 3) * (other * a + 1) + (1 + 2 * a)
      _ = out.backward()
      out.value, a.grad
  powers:
    setup: a = Scalar(value)
    steps: |
      out = a**exponent
      _ = out.backward()
      out.value, a.grad
  tanh:
    setup: a = Scalar(value)
    steps: |
      out = a.tanh()
      _ = out.backward()
      out.value, a.grad
  values that are used twice:
    steps: |
      hidden = (a * b + a).tanh()
      out = hidden * hidden + (hidden + hidden) * b
      _ = out.backward()
      out.value, hidden.grad, a.grad, b.grad, a.value, b.value
examples:
  - args: {value: 3, other: -2}
    steps: |
      x, y = Scalar(value), Scalar(other)
      z = x * y + x**2
      _ = z.backward()
      z.value, x.grad, y.grad
    output: [3, 4, 3]
    explanation: The derivatives of $xy + x^2$ are $y + 2x$ and $x$.
regressions:
  # Adding 0 or multiplying by 1 makes a new node too.
  - args: {value: 3}
    steps: |
      x = Scalar(value)
      same = [0 + x, x + 0, 1 * x, x * 1, x**1]
      _ = (same[0] * same[1] + same[2] * same[3] * same[4] + x).backward()
      [each.grad for each in same], x.grad
  # A base near 0.
  - steps: |
      x = Scalar(1e-14)
      _ = (x**1 + x**2).backward()
      x.grad
hints:
  - Give the constructor two optional arguments, `parents` and `slopes`. Each operation is then one line.
  - Wrap a plain number in a `Scalar` first. Both operations commute, so `__radd__` and `__rmul__` can be the same methods.
  - The slope of a product with respect to one factor is the other's value. That of $\tanh x$ is $1 - \tanh^2 x$.
