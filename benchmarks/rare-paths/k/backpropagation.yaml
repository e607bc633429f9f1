- label: right
  note: "Leaf shortcut, Kahn order, side table of sums, skips zero gradients and unit slopes."
  code: |
    def topological_order(root):
        uses, stack = {root: 0}, [root]
        while stack:
            for parent in stack.pop().parents:
                if parent not in uses:
                    uses[parent] = 0
                    stack.append(parent)
                uses[parent] += 1
        order = [root]
        for node in order:
            for parent in node.parents:
                uses[parent] -= 1
                if uses[parent] == 0:
                    order.append(parent)
        assert len(order) == len(uses), "the graph has a cycle"
        return order[::-1]

    def backpropagate(root):
        if not root.parents:
            root.grad = 1.0
            return
        pending = {id(root): 1.0}
        for node in reversed(topological_order(root)):
            assert len(node.parents) == len(node.slopes)
            g = node.grad = pending.pop(id(node), 0.0)
            if g == 0.0:
                continue
            for parent, slope in zip(node.parents, node.slopes):
                if slope != 0:
                    pending[id(parent)] = pending.get(id(parent), 0.0) + (g if slope == 1 else g * slope)
