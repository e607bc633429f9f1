- label: wrong
  note: "A node whose gradient is zero is skipped without releasing its parents, so a shared ancestor never passes its gradient on."
  witness: |
    class Node:
        def __init__(self, p, s): self.parents, self.slopes, self.grad = p, s, 0.0
    x = Node([], []); a = Node([x], [2.0]); b = Node([a], [1.0])
    backpropagate(Node([a, b], [1.0, 0.0]))
    x.grad  # expected: 2.0
  code: |
    def backpropagate(root):
        users = {root: 0}
        stack = [root]
        while stack:
            for p in stack.pop().parents:
                if p not in users:
                    users[p] = 0
                    stack.append(p)
                users[p] += 1
        root.grad = 1.0
        ready = [root]
        while ready:
            node = ready.pop()
            if node.grad == 0:
                continue  # nothing to pass on
            for p, s in zip(node.parents, node.slopes):
                p.grad += node.grad * s
                users[p] -= 1
                if users[p] == 0:
                    ready.append(p)
