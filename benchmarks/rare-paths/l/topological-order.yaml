- label: wrong
  note: "Counts each distinct parent once, but on release removes only adjacent repeats. With parents such as [a, b, a], a is released too early."
  witness: |
    class N:
        def __init__(s, n, p): s.number, s.parents = n, p
    a = N(0, []); b = N(1, [a])
    [n.number for n in topological_order(N(2, [a, b, a]))]
  code: |
    from itertools import groupby

    def topological_order(root):
        users, stack = {root: 0}, [root]
        while stack:
            for parent in set(stack.pop().parents):
                if parent not in users:
                    users[parent] = 0
                    stack.append(parent)
                users[parent] += 1
        order, ready = [], [root]
        while ready:
            node = ready.pop()
            order.append(node)
            for parent, _ in groupby(node.parents):
                users[parent] -= 1
                if users[parent] == 0:
                    ready.append(parent)
        return order[::-1]
