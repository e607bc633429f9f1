- label: wrong
  note: "Uses are counted once for repeats that stand side by side but released once for each distinct parent, so a parent listed twice with another between is never released."
  witness: |
    class Node:
        def __init__(self, number, parents):
            self.number, self.parents = number, parents
    x, y = Node(0, []), Node(1, [])
    sorted(node.number for node in topological_order(Node(2, [x, y, x])))  # right: [0, 1, 2]
  code: |
    def topological_order(root):
        uses, stack = {root: 0}, [root]
        while stack:
            previous = None
            for parent in stack.pop().parents:
                if parent is previous:  # x * x
                    continue
                previous = parent
                if parent not in uses:
                    uses[parent] = 0
                    stack.append(parent)
                uses[parent] += 1
        order = [root]
        for node in order:
            for parent in dict.fromkeys(node.parents):
                uses[parent] -= 1
                if uses[parent] == 0:
                    order.append(parent)
        return order[::-1]
