- label: wrong
  note: "It counts a repeated parent once only when the repeats are adjacent, but releases it once always, so parents [x, y, x] lose x."
  witness: |
    class Node:
        def __init__(self, number, parents):
            self.number, self.parents = number, parents
    x, y = Node(0, []), Node(1, [])
    [n.number for n in topological_order(Node(2, [x, y, x]))]
  code: |
    from itertools import groupby

    def topological_order(root):
        users, stack = {root: 0}, [root]
        while stack:
            for parent, _ in groupby(stack.pop().parents):
                if parent not in users:
                    users[parent] = 0
                    stack.append(parent)
                users[parent] += 1
        order = [root]
        for node in order:
            for parent in dict.fromkeys(node.parents):
                users[parent] -= 1
                if users[parent] == 0:
                    order.append(parent)
        return order[::-1]
