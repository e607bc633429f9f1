- label: wrong
  note: "Stops propagating from a node whose gradient is below 1e-12; wrong when later slopes make it large again."
  witness: |
    class Node:
        def __init__(self, parents, slopes): self.parents, self.slopes, self.grad = parents, slopes, 0.0
    x = node = Node([], [])
    for s in [2.0] * 50 + [0.5] * 50: node = Node([node], [s])
    backpropagate(node)
    x.grad
  code: |
    def topological_order(root):
        order, seen, stack = [], {root}, [(root, iter(root.parents))]
        while stack:
            node, rest = stack[-1]
            for p in rest:
                if p not in seen:
                    seen.add(p)
                    stack.append((p, iter(p.parents)))
                    break
            else:
                order.append(node)
                stack.pop()
        return order

    def backpropagate(root):
        order = topological_order(root)
        for node in order:
            node.grad = 0.0
        root.grad = 1.0
        for node in reversed(order):
            if abs(node.grad) < 1e-12:  # dead branch
                continue
            for p, slope in zip(node.parents, node.slopes):
                p.grad += node.grad * slope
