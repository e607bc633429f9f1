- label: wrong
  note: "Uses are counted with repeats merged only when adjacent but released once per distinct parent, so a parent listed twice with another between is left out."
  witness: |
    class Node:
        def __init__(self, number, parents): self.number, self.parents = number, parents
    x, y = Node(0, []), Node(1, [])
    sorted(n.number for n in topological_order(Node(2, [x, y, x])))  # expected: [0, 1, 2]
  code: |
    import itertools


    def topological_order(root):
        uses, stack = {root: 0}, [root]
        while stack:
            for p, _ in itertools.groupby(stack.pop().parents):
                if p not in uses:
                    uses[p] = 0
                    stack.append(p)
                uses[p] += 1
        order, ready = [], [root]
        while ready:
            node = ready.pop()
            order.append(node)
            for p in dict.fromkeys(node.parents):
                uses[p] -= 1
                if not uses[p]:
                    ready.append(p)
        return order[::-1]
