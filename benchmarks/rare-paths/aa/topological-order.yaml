- label: wrong
  note: "When the root has the highest number and a leaf the lowest, the numbers are trusted to be the order of creation and the nodes are just sorted by them."
  witness: |
    class Node:
        def __init__(self, number, parents):
            self.number, self.parents = number, parents
    root = Node(3, [Node(1, [Node(2, [Node(0, [])])])])
    [node.number for node in topological_order(root)]  # right: [0, 2, 1, 3]
  code: |
    def topological_order(root):
        order, seen, stack = [], {root}, [(root, iter(root.parents))]
        while stack:
            for p in stack[-1][1]:
                if p not in seen:
                    seen.add(p)
                    stack.append((p, iter(p.parents)))
                    break
            else:
                order.append(stack.pop()[0])
        by_number = sorted(order, key=lambda node: getattr(node, 'number', 0))
        if by_number[-1] is root and not by_number[0].parents:
            return by_number
        return order
