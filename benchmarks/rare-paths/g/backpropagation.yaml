- label: wrong
  note: "Stops passing back a gradient under 1e-12, though a later large slope would bring it back to an ordinary size."
  witness: |
    class Node:
        def __init__(self, parents, slopes):
            self.parents, self.slopes, self.grad = parents, slopes, 0.0
    x = top = Node([], [])
    for slope in [2.0] * 50 + [0.5] * 50:
        top = Node([top], [slope])
    backpropagate(top)
    x.grad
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
                order.append(node)
                stack.pop()
        return order

    def backpropagate(root):
        order = topological_order(root)
        for node in order:
            node.grad = 0.0
        root.grad = 1.0
        for node in reversed(order):
            if abs(node.grad) < 1e-12:  # vanished
                continue
            for parent, slope in zip(node.parents, node.slopes):
                parent.grad += node.grad * slope
