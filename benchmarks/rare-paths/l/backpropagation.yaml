- label: wrong
  note: "Stops at a node whose gradient is below 1e-15 as vanished, though large slopes further down would bring it back."
  witness: |
    class N:
        def __init__(s, p, k): s.parents, s.slopes, s.grad = p, k, 0.0
    x = n = N([], [])
    for k in [2.0] * 60 + [0.5] * 60: n = N([n], [k])
    backpropagate(n)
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
                order.append(stack.pop()[0])
        return order

    def backpropagate(root):
        order = topological_order(root)
        for node in order:
            node.grad = 0.0
        root.grad = 1.0
        for node in reversed(order):
            if abs(node.grad) < 1e-15:
                continue
            for parent, slope in zip(node.parents, node.slopes):
                parent.grad += node.grad * slope
