- label: right
  note: "A sentinel-driven walk, and paths for a leaf, one parent, a zero gradient and a unit slope."
  code: |
    _DONE = object()

    def topological_order(root):
        if not root.parents:
            return [root]
        order, seen, stack = [], {id(root)}, [(root, iter(root.parents))]
        while stack:
            node, rest = stack[-1]
            parent = next(rest, _DONE)
            if parent is _DONE:
                order.append(node)
                stack.pop()
            elif id(parent) not in seen:
                seen.add(id(parent))
                if parent.parents:
                    stack.append((parent, iter(parent.parents)))
                else:
                    order.append(parent)
        assert order[-1] is root and len(order) == len(seen)
        return order

    def backpropagate(root):
        if not root.parents:
            root.grad = 1.0
            return
        order = topological_order(root)
        for node in order:
            node.grad = 0.0
        root.grad = 1.0
        for node in reversed(order):
            g = node.grad
            assert len(node.parents) == len(node.slopes)
            if g == 0:
                continue
            if len(node.parents) == 1:
                node.parents[0].grad += g * node.slopes[0]
                continue
            for parent, slope in zip(node.parents, node.slopes):
                parent.grad += g if slope == 1 else g * slope
