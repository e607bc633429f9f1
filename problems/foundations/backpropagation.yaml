version: 1
title: "An autograd engine, part 2: the backward pass"
difficulty: medium
tags: [autograd, backpropagation, graphs, python]
order: 3100
requires: [topological-order]
builds_on: [topological-order]
statement: |
  Each node of the graph now has three attributes:

  - `parents`, the nodes that it was computed from;
  - `slopes`, its derivative with respect to each of those, in the same order;
  - `grad`, which starts at 0.0.

  Set the `grad` of `root`, and of every node that it depends on, to the derivative of `root` with
  respect to that node. By the chain rule, that is the sum over every use of the node of the user's
  `grad` times the slope.

  Following each path separately takes exponential time, so pass through each node once, in an order
  from part 1. A graph may be 2,000 nodes deep.
signature: backpropagate(root)
arrays: none
sizes:
  count: {min: 1, max: 30}
arguments:
  links:
    type: custom
    strategy: strategies.py:sloped_links
returns: Nothing.
cases: 100
setup: |
  class Node:
      def __init__(self, parents, slopes):
          self.parents, self.slopes, self.grad = parents, slopes, 0.0
  nodes = []
  for pairs in links:
      nodes += [Node([nodes[parent] for parent, _ in pairs], [slope for _, slope in pairs])]
  root = nodes[-1]
steps: |
  _ = backpropagate(root)
  [node.grad for node in nodes]
groups:
  a chain:
    with: {count: {max: 8}, links: {type: python, code: "[[]] + [[(n, n - 2.5)] for n in range(count)]"}}
    cases: 8
  any graph: {weight: 3}
  many paths to one node:
    with:
      count: {min: 40, max: 60}
      links: {type: python, code: "[[]] + [[(n, 0.25), (n, 0.75)] for n in range(count)]"}
    cases: 4
  a deep graph:
    with:
      links:
        type: python
        code:
          - "[[]] + [[(n, -1.0)] for n in range(1999)]"
          # A gradient that all but vanishes and then recovers, and one that explodes and subsides.
          - "[[]] + [[(n, 2.0 if n < 60 else 0.5)] for n in range(120)]"
          - "[[]] + [[(n, 0.5 if n < 60 else 2.0)] for n in range(120)]"
    cases: 3
limits: {seconds: 10}
examples:
  - steps: |
      class Node:
          def __init__(self, parents, slopes):
              self.parents, self.slopes, self.grad = parents, slopes, 0.0
      x = Node([], [])
      square = Node([x, x], [3.0, 3.0])
      total = Node([square, x], [1.0, 1.0])
      _ = backpropagate(total)
      total.grad, square.grad, x.grad
    output: [1, 1, 7]
    explanation: This is `x * x + x` at $x = 3$, whose derivative is $2x + 1$.
hints:
  - The root's derivative with respect to itself is 1.
  - Go through the order backwards. A node's `grad` is then complete before you pass it on.
  - Add to each parent's `grad`, since other nodes may use that parent too.
blind_spots:
  many paths to one node:
    a constant: Every gradient is 1. This group looks for a walk that takes each path, and never ends.
