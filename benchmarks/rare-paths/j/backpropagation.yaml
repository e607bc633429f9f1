- label: wrong
  note: "A node whose gradient is below 1e-12 passes nothing on, even when later slopes would make it large again."
  witness: |
    class Node:
        def __init__(self, parents, slopes):
            self.parents, self.slopes, self.grad = parents, slopes, 0.0
    x = n = Node([], [])
    for s in [2.0] * 50 + [0.5] * 50:
        n = Node([n], [s])
    backpropagate(n)
    x.grad
  code: |
    def topological_order(root):
        order, seen, stack = [], set(), [(root, False)]
        while stack:
            node, ready = stack.pop()
            if ready:
                order.append(node)
            elif node not in seen:
                seen.add(node)
                stack.append((node, True))
                stack.extend((parent, False) for parent in node.parents)
        return order

    def backpropagate(root):
        root.grad = 1.0
        for node in reversed(topological_order(root)):
            if abs(node.grad) < 1e-12:
                continue
            for parent, slope in zip(node.parents, node.slopes):
                parent.grad += node.grad * slope
