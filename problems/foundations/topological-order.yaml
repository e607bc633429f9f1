version: 1
title: "An autograd engine, part 1: ordering the graph"
difficulty: medium
tags: [autograd, graphs, python]
order: 3090
statement: |
  An autograd engine records a computation as a graph. Each node has a list of `parents`: the nodes that
  it was computed from. To send gradients back, the engine must first put the nodes in order.

  Return a list of `root` and all the nodes that it depends on, **each once, and each after all of its
  parents**. There are usually many such orders, and any will do.

  A node may be the parent of several others, or twice of one, as in `x * x`. Nodes are hashable, and
  equal only to themselves. Leave them unchanged. A graph may be 2,000 nodes deep, which is deeper than
  Python's recursion goes. The cases give each node a `number` too, only so that they can show your order.
signature: topological_order(root)
arrays: none
sizes:
  count: {min: 1, max: 30}
arguments:
  links: {type: custom, strategy: strategies.py:links}
returns: A list of nodes, which ends with `root`.
cases: 100
setup: |
  class Node:
      def __init__(self, number, parents):
          self.number, self.parents = number, parents
  nodes = []
  for number, parents in enumerate(links):
      nodes += [Node(number, [nodes[parent] for parent in parents])]
  root = nodes[-1]
steps: |
  order = [node.number for node in topological_order(root)]
  order
groups:
  any graph:
    steps: |
      order = [node.number for node in topological_order(root)]
      after = [[parent.number for parent in node.parents] for node in nodes]
      order, after
    targets:
      the root last: |-
        order[-1:] == [len(links) - 1]
        # The list ends with `root`.
      the number of repeats: |-
        sum(order.count(n) > 1 for n in order) == 0
        # No node is listed twice.
      parents first: |-
        all(p in order[:order.index(n)] for n in order for p in links[n])
        # Each node's parents come before it.
      only what the root needs: |-
        all(any(n in links[m] for m in order) for n in order[:-1])
        # Each node but the last is a parent of one in the list.
      an unchanged graph: |-
        after == links
        # Every node has the parents that it had.
    weight: 3
  many paths to one node:
    with: {count: {min: 40, max: 60}, links: {type: python, code: "[[]] + [[n, n] for n in range(count)]"}}
    cases: 4
  a deep graph:
    with: {links: {type: python, code: ["[[]] + [[n] for n in range(1999)]", "[[]] + [[n] for n in range(1998)] + [[1998, 0]]"]}}
    cases: 2
examples:
  - steps: |
      class Node:
          def __init__(self, number, parents):
              self.number, self.parents = number, parents
      x = Node(0, [])
      square = Node(1, [x, x])
      total = Node(2, [square, x])
      [node.number for node in topological_order(total)]
    output: [0, 1, 2]
    explanation: This is the graph of `x * x + x`.
regressions:
  # The graph grows between two calls.
  - steps: |
      class Node:
          def __init__(self, number, parents):
              self.number, self.parents = number, parents
      root = Node(0, [Node(1, [])])
      _ = topological_order(root)
      _ = root.parents[0].parents.append(Node(2, []))
      [node.number for node in topological_order(root)]
  # A node's number says nothing of its place.
  - steps: |
      class Node:
          def __init__(self, number, parents):
              self.number, self.parents = number, parents
      root = Node(3, [Node(1, [Node(2, [Node(0, [])])])])
      [node.number for node in topological_order(root)]
hints:
  - Visit a node's parents before you add the node itself, and keep a set of those that you have seen.
  - To do without recursion, keep a stack of your own. Each item is a node, and whether its parents have been pushed yet.
  - Mark a node as seen when you first expand it, and not when you push it. It may be needed sooner by another path.
