- label: wrong
  note: "Memoises the order for the last root; stale when the graph below that root has changed between two calls."
  witness: |
    class Node:
        def __init__(self, number, parents): self.number, self.parents = number, parents
    a = Node(0, []); root = Node(1, [a]); topological_order(root); a.parents.append(Node(2, []))
    [n.number for n in topological_order(root)]
  code: |
    _last = (None, ())

    def topological_order(root):
        global _last
        if _last[0] is root:  # repeated backward passes over one graph
            return list(_last[1])
        order, seen, stack = [], set(), [(root, False)]
        while stack:
            node, done = stack.pop()
            if done:
                order.append(node)
            elif node not in seen:
                seen.add(node)
                stack.append((node, True))
                stack.extend((p, False) for p in node.parents)
        _last = (root, tuple(order))
        return order
