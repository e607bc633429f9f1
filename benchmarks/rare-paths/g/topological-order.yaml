- label: wrong
  note: "Counts each distinct parent once, but when releasing them removes only adjacent repeats, so parents like [x, y, x] release x too early."
  witness: |
    class Node:
        def __init__(self, number, parents):
            self.number, self.parents = number, parents
    x = Node(0, [])
    y = Node(1, [x])
    [node.number for node in topological_order(Node(2, [x, y, x]))]
  code: |
    from collections import Counter
    from itertools import groupby

    def topological_order(root):
        users, stack = Counter(), [root]
        while stack:
            for parent in set(stack.pop().parents):
                users[parent] += 1
                if users[parent] == 1:
                    stack.append(parent)
        order, ready = [], [root]
        while ready:
            node = ready.pop()
            order.append(node)
            for parent, _ in groupby(node.parents):  # x * x uses x once
                users[parent] -= 1
                if users[parent] == 0:
                    ready.append(parent)
        return order[::-1]
