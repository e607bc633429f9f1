- label: wrong
  note: Only adjacent repeats of a parent are merged when counting down, so parents [a, b, a] list a twice.
  witness: |
    class N:
        def __init__(s, n, p): s.number, s.parents = n, p
    a, b = N(0, []), N(1, [])
    [n.number for n in topological_order(N(2, [a, b, a]))]  # expected: [0, 1, 2]
  code: |
    from itertools import groupby
    def topological_order(root):
        uses, stack = {root: 0}, [root]
        while stack:
            for p in dict.fromkeys(stack.pop().parents):
                if p not in uses:
                    uses[p] = 0
                    stack.append(p)
                uses[p] += 1
        order, ready = [], [root]
        while ready:
            node = ready.pop()
            order.append(node)
            for p, _ in groupby(node.parents):
                uses[p] -= 1
                if uses[p] <= 0:
                    ready.append(p)
        return order[::-1]
