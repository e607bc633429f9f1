- label: wrong
  note: "Only neighbouring repeats of a parent are skipped, so parents such as [x, y, x] release x too early."
  witness: |
    class Node:
        def __init__(self, number, parents):
            self.number, self.parents = number, parents
    x = Node(0, [])
    y = Node(1, [x])
    [n.number for n in topological_order(Node(2, [x, y, x]))]  # expected: [0, 1, 2]
  code: |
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
            previous = None
            for parent in node.parents:
                if parent is not previous:
                    users[parent] -= 1
                    if users[parent] == 0:
                        ready.append(parent)
                previous = parent
        return order[::-1]
