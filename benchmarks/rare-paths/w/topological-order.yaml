- label: wrong
  note: "Repeated parents are collapsed only when adjacent while counting, but always while releasing, so one used as in [a, b, a] is never listed."
  witness: |
    class Node:
        def __init__(self, number, parents):
            self.number, self.parents = number, parents
    a, b = Node(0, []), Node(1, [])
    sorted(n.number for n in topological_order(Node(2, [a, b, a])))  # expected: [0, 1, 2]
  code: |
    from itertools import groupby

    def topological_order(root):
        uses, stack = {root: 0}, [root]
        while stack:
            for p, _ in groupby(stack.pop().parents):
                if p not in uses:
                    uses[p] = 0
                    stack.append(p)
                uses[p] += 1
        order = [root]
        for node in order:
            for p in dict.fromkeys(node.parents):
                uses[p] -= 1
                if uses[p] == 0:
                    order.append(p)
        return order[::-1]
