- label: wrong
  note: Skips a node whose gradient is zero without releasing its parents, so shared ancestors never pass their gradient on.
  witness: |
    N=lambda p,s: type('N',(),dict(parents=p,slopes=s,grad=0.0))(); x=N([],[]); h=N([x],[2.]); a=N([h],[1.]); backpropagate(N([a,h],[0.,1.])); x.grad
  code: |2

    def backpropagate(root):
        uses, stack = {root: 0}, [root]
        while stack:
            for p in stack.pop().parents:
                if p not in uses:
                    uses[p] = 0
                    stack.append(p)
                uses[p] += 1
        root.grad = 1.0
        ready = [root]
        while ready:
            n = ready.pop()
            if n.grad == 0:
                continue
            for p, s in zip(n.parents, n.slopes):
                p.grad += n.grad * s
                uses[p] -= 1
                if not uses[p]:
                    ready.append(p)
