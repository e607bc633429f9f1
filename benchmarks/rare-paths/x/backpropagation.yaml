- label: wrong
  note: "A node whose grad is below 1e-12 is not propagated, although large slopes further back can make it matter again."
  witness: |
    class Node:
        def __init__(self, parents, slopes): self.parents, self.slopes, self.grad = parents, slopes, 0.0
    x = n = Node([], [])
    for s in [2.0] * 50 + [0.5] * 50: n = Node([n], [s])
    backpropagate(n)
    x.grad  # expected: 1.0
  code: |
    def backpropagate(root):
        order, seen, stack = [], {root}, [(root, iter(root.parents))]
        while stack:
            node, rest = stack[-1]
            for p in rest:
                if p not in seen:
                    seen.add(p)
                    stack.append((p, iter(p.parents)))
                    break
            else:
                order.append(stack.pop()[0])
        for node in order:
            node.grad = 0.0
        root.grad = 1.0
        for node in reversed(order):
            if abs(node.grad) < 1e-12:
                continue
            for p, slope in zip(node.parents, node.slopes):
                p.grad += node.grad * slope
