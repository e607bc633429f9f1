- label: wrong
  note: "Detects x * x by comparing the first parent with the last, so with parents [x, y, x] it never visits y."
  witness: |
    class Node:
        def __init__(self, number, parents):
            self.number, self.parents = number, parents
    x, y = Node(0, []), Node(1, [])
    [n.number for n in topological_order(Node(2, [x, y, x]))]  # should include 1
  code: |
    def topological_order(root):
        order, seen, stack = [], set(), [(root, False)]
        while stack:
            node, finished = stack.pop()
            if finished:
                order.append(node)
            elif node not in seen:
                seen.add(node)
                stack.append((node, True))
                parents = node.parents
                if parents and parents[0] is parents[-1]:  # unary, or x * x
                    parents = parents[:1]
                stack.extend((parent, False) for parent in parents)
        return order
