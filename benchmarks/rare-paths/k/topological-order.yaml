- label: right
  note: "Leaf exit, walk down a single-parent chain first, then iterative depth-first search with a cycle check."
  code: |
    def topological_order(root):
        if not root.parents:
            return [root]
        chain = []
        while len(root.parents) == 1:
            chain.append(root)
            root = root.parents[0]
        order, done = [], {root: False}
        stack = [(root, iter(root.parents))]
        while stack:
            node, rest = stack[-1]
            for parent in rest:
                if parent in done:
                    assert done[parent], "the graph has a cycle"
                elif not parent.parents:
                    done[parent] = True
                    order.append(parent)
                else:
                    done[parent] = False
                    stack.append((parent, iter(parent.parents)))
                    break
            else:
                stack.pop()
                done[node] = True
                order.append(node)
        return order + chain[::-1]
