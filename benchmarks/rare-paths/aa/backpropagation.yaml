- label: wrong
  note: "A node whose gradient is below 1e-12 is not propagated, which is wrong when large slopes further back bring it up again."
  witness: |
    class Node:
        def __init__(self, parents, slopes):
            self.parents, self.slopes, self.grad = parents, slopes, 0.0
    x = node = Node([], [])
    for slope in [2.0] * 45 + [0.5] * 45:
        node = Node([node], [slope])
    backpropagate(node)
    x.grad  # right: 1.0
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
                order.append(stack.pop()[0])
        return order

    def backpropagate(root):
        order = topological_order(root)
        for node in order:
            node.grad = 0.0
        root.grad = 1.0
        for node in reversed(order):
            if abs(node.grad) < 1e-12:
                continue
            for p, slope in zip(node.parents, node.slopes):
                p.grad += node.grad * slope
