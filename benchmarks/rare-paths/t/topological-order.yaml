- label: wrong
  note: "The order is cached for each root and the same list is returned, so it is wrong after a caller reverses it in place."
  witness: |
    class Node:
        def __init__(self, number, parents):
            self.number, self.parents = number, parents
    r = Node(1, [Node(0, [])])
    topological_order(r).reverse()
    [n.number for n in topological_order(r)]  # expected: [0, 1]
  code: |
    import functools

    @functools.lru_cache(maxsize=8)
    def topological_order(root):
        order, seen, stack = [], set(), [(root, False)]
        while stack:
            node, done = stack.pop()
            if done:
                order.append(node)
            elif node not in seen:
                seen.add(node)
                stack.append((node, True))
                stack.extend((p, False) for p in node.parents)
        return order
