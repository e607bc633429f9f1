- label: wrong
  note: Nodes whose gradient is below 1e-12 are pruned, although later large slopes can bring it back.
  witness: |
    from types import SimpleNamespace as N
    x = N(parents=[], slopes=[], grad=0.0); y = N(parents=[x], slopes=[1e14], grad=0.0)
    backpropagate(N(parents=[y], slopes=[1e-14], grad=0.0))
    x.grad  # expected: 1.0
  code: |
    def backpropagate(root):
        order, seen, stack = [], set(), [(root, False)]
        while stack:
            node, done = stack.pop()
            if done:
                order.append(node)
            elif id(node) not in seen:
                seen.add(id(node))
                stack.append((node, True))
                stack.extend((p, False) for p in node.parents)
        root.grad = 1.0
        for node in reversed(order):
            if abs(node.grad) < 1e-12:
                continue
            for p, s in zip(node.parents, node.slopes):
                p.grad += node.grad * s
