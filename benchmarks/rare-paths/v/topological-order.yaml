- label: wrong
  note: "Parents are deduplicated only when next to each other in counting but fully in releasing, so a node that lists one parent twice with another between loses it."
  witness: |
    class Node:
        def __init__(self, number, parents): self.number, self.parents = number, parents
    x, y = Node(0, []), Node(1, [])
    [n.number for n in topological_order(Node(2, [x, y, x]))]  # expected: [1, 0, 2]
  code: |
    def topological_order(root):
        users, stack = {root: 0}, [root]
        while stack:
            previous = None
            for p in stack.pop().parents:
                if p is previous:  # x * x
                    continue
                previous = p
                if p not in users:
                    users[p] = 0
                    stack.append(p)
                users[p] += 1
        order = [root]
        for node in order:
            for p in dict.fromkeys(node.parents):
                users[p] -= 1
                if users[p] == 0:
                    order.append(p)
        return order[::-1]
