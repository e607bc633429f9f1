- label: right
  note: "An iterative walk with a sentinel, and paths for a lone root and for leaves."
  code: |
    _DONE = object()

    def topological_order(root):
        if not root.parents:
            return [root]
        order, seen, stack = [], {id(root)}, [(root, iter(root.parents))]
        while stack:
            node, rest = stack[-1]
            parent = next(rest, _DONE)
            if parent is _DONE:
                order.append(node)
                stack.pop()
            elif id(parent) not in seen:
                seen.add(id(parent))
                if parent.parents:
                    stack.append((parent, iter(parent.parents)))
                else:
                    order.append(parent)
        assert order[-1] is root and len(order) == len(seen)
        return order
