- label: wrong
  note: "Uses are counted once for each distinct parent but released once for each run of equal parents, so a list like [x, y, x] frees x too early."
  witness: |
    class Node:
        def __init__(self, number, parents): self.number, self.parents = number, parents
    x = Node(0, []); y = Node(1, [x])
    [n.number for n in topological_order(Node(2, [x, y, x]))]  # expected: [0, 1, 2]
  code: |
    import itertools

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
            for p, _ in itertools.groupby(node.parents):
                uses[p] -= 1
                if uses[p] == 0:
                    ready.append(p)
        return order[::-1]
