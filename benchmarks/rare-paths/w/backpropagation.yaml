- label: wrong
  note: "A node whose gradient is zero is skipped without releasing its parents, so shared ancestors never pass theirs on."
  witness: |
    class Node:
        def __init__(self, parents, slopes):
            self.parents, self.slopes, self.grad = parents, slopes, 0.0
    x = Node([], []); a = Node([x], [2.0]); b = Node([a], [1.0])
    backpropagate(Node([a, b], [1.0, 0.0]))
    x.grad  # expected: 2.0
  code: |
    def backpropagate(root):
        uses, stack = {root: 0}, [root]
        while stack:
            for p in stack.pop().parents:
                if p not in uses:
                    uses[p] = 0
                    stack.append(p)
                uses[p] += 1
        root.grad = 1.0
        ready = [root]
        while ready:
            node = ready.pop()
            if node.grad == 0:
                continue
            for p, slope in zip(node.parents, node.slopes):
                p.grad += node.grad * slope
                uses[p] -= 1
                if uses[p] == 0:
                    ready.append(p)
