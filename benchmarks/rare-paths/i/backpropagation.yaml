- label: wrong
  note: "Prunes nodes whose gradient is below 1e-12, although a large slope further back can make it large again."
  witness: |
    class Node:
        def __init__(self, parents, slopes):
            self.parents, self.slopes, self.grad = parents, slopes, 0.0
    x = Node([], [])
    backpropagate(Node([Node([x], [1e15])], [1e-15]))
    x.grad  # should be 1
  code: |
    def topological_order(root):
        order, seen, stack = [], {root}, [(root, iter(root.parents))]
        while stack:
            node, parents = stack[-1]
            for parent in parents:
                if parent not in seen:
                    seen.add(parent)
                    stack.append((parent, iter(parent.parents)))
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
                continue  # the gradient has vanished
            for parent, slope in zip(node.parents, node.slopes):
                parent.grad += node.grad * slope
