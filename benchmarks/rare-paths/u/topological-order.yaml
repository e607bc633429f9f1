- label: wrong
  note: Caches the order by root, so it is stale when the graph gains an edge between two calls.
  witness: |
    class Node:
        def __init__(self, number, parents):
            self.number, self.parents = number, parents
    root = Node(2, [Node(1, [])])
    topological_order(root)
    root.parents[0].parents.append(Node(0, []))
    [n.number for n in topological_order(root)]  # expected: [0, 1, 2]
  code: |
    _orders = {}

    def topological_order(root):
        if root in _orders:
            return list(_orders[root])
        order, seen, stack = [], {root}, [(root, iter(root.parents))]
        while stack:
            node, rest = stack[-1]
            for parent in rest:
                if parent not in seen:
                    seen.add(parent)
                    stack.append((parent, iter(parent.parents)))
                    break
            else:
                order.append(stack.pop()[0])
        _orders[root] = order
        return list(order)
