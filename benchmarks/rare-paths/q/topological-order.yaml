- label: wrong
  note: "A graph too deep for recursion falls back to reversed breadth-first order, which is wrong if it has a shortcut edge."
  witness: |
    class Node:
        def __init__(self, number, parents):
            self.number, self.parents = number, parents
    x = n = Node(0, [])
    for i in range(1, 1900):
        n = Node(i, [n])
    topological_order(Node(1900, [n, x]))[0].number  # expected: 0
  code: |
    def topological_order(root):
        order, seen = [], set()

        def visit(node):
            seen.add(node)
            for parent in node.parents:
                if parent not in seen:
                    visit(parent)
            order.append(node)

        try:
            visit(root)
            return order
        except RecursionError:
            order, seen = [root], {root}
            for node in order:
                for parent in node.parents:
                    if parent not in seen:
                        seen.add(parent)
                        order.append(parent)
            return order[::-1]
