- label: wrong
  note: "A node whose gradient is below 1e-12 is skipped, though later slopes may bring it back to an ordinary size."
  witness: |
    class Node:
        def __init__(self, parents, slopes):
            self.parents, self.slopes, self.grad = parents, slopes, 0.0
    x = node = Node([], [])
    for slope in [2.0] * 50 + [0.5] * 50:
        node = Node([node], [slope])
    backpropagate(node)
    x.grad  # expected: 1.0
  code: |
    def backpropagate(root):
        order, seen, stack = [], set(), [(root, False)]
        while stack:
            node, done = stack.pop()
            if done:
                order.append(node)
            elif node not in seen:
                seen.add(node)
                stack.append((node, True))
                stack.extend((p, False) for p in node.parents)
        root.grad = 1.0
        for node in reversed(order):
            if abs(node.grad) < 1e-12:
                continue
            for parent, slope in zip(node.parents, node.slopes):
                parent.grad += node.grad * slope
