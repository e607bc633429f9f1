- label: wrong
  note: "A node whose gradient is under 1e-15 is not propagated, though large slopes further down may restore it."
  witness: |
    class Node:
        def __init__(self, parents, slopes):
            self.parents, self.slopes, self.grad = parents, slopes, 0.0
    x = n = Node([], [])
    for s in [2.0] * 60 + [0.5] * 60:
        n = Node([n], [s])
    backpropagate(n)
    x.grad  # expected: 1.0
  code: |
    def topological_order(root):
        order, seen, stack = [], {root}, [(root, iter(root.parents))]
        while stack:
            node, rest = stack[-1]
            for parent in rest:
                if parent not in seen:
                    seen.add(parent)
                    stack.append((parent, iter(parent.parents)))
                    break
            else:
                order.append(stack.pop()[0])
        return order

    def backpropagate(root):
        root.grad = 1.0
        for node in reversed(topological_order(root)):
            if abs(node.grad) < 1e-15:
                continue
            for parent, slope in zip(node.parents, node.slopes):
                parent.grad += node.grad * slope
