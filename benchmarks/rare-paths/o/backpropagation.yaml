- label: wrong
  note: "Prunes gradients under 1e-12, though later slopes can scale them up again."
  witness: |
    N=lambda p,s: type('N',(),dict(parents=p,slopes=s,grad=0.))(); x=N([],[]); backpropagate(N([N([x],[1e13])],[1e-13])); x.grad  # expected: 1
  code: |
    def topological_order(root):
        out, seen, stack = [], set(), [(root, False)]
        while stack:
            node, done = stack.pop()
            if done:
                out.append(node)
            elif node not in seen:
                seen.add(node)
                stack.append((node, True))
                stack += [(p, False) for p in node.parents]
        return out
    def backpropagate(root):
        root.grad = 1.0
        for node in reversed(topological_order(root)):
            if abs(node.grad) < 1e-12:
                continue
            for p, s in zip(node.parents, node.slopes):
                p.grad += node.grad * s
