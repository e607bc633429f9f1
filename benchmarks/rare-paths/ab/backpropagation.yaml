- label: wrong
  note: "A node whose two parents are the same node is taken for a square and its first slope is doubled, which is wrong when the slopes differ, as in x - x."
  witness: |
    class Node:
        def __init__(self, parents, slopes):
            self.parents, self.slopes, self.grad = parents, slopes, 0.0
    x = Node([], [])
    backpropagate(Node([x, x], [1.0, -1.0]))
    x.grad  # right: 0.0
  code: |
    def topological_order(root):
        order, seen, stack = [], {root}, [(root, iter(root.parents))]
        while stack:
            node, rest = stack[-1]
            parent = next(rest, None)
            if parent is None:
                order.append(stack.pop()[0])
            elif parent not in seen:
                seen.add(parent)
                stack.append((parent, iter(parent.parents)))
        return order

    def backpropagate(root):
        root.grad = 1.0
        for node in reversed(topological_order(root)):
            if len(node.parents) == 2 and node.parents[0] is node.parents[1]:
                node.parents[0].grad += 2 * node.slopes[0] * node.grad
                continue
            for parent, slope in zip(node.parents, node.slopes):
                parent.grad += slope * node.grad
