- label: wrong
  note: "A node whose gradient cancels to exactly 0 never releases its parents, so a parent that is also used elsewhere passes nothing on."
  witness: |
    class Node:
        def __init__(self, parents, slopes): self.parents, self.slopes, self.grad = parents, slopes, 0.0
    x = Node([], []); a = Node([x], [2.0]); b = Node([a], [3.0])
    backpropagate(Node([b, b, a], [1.0, -1.0, 1.0]))
    x.grad  # expected: 2.0
  code: |
    def backpropagate(root):
        uses, stack = {id(root): 0}, [root]
        while stack:
            for p in stack.pop().parents:
                if id(p) not in uses:
                    uses[id(p)] = 0
                    stack.append(p)
                uses[id(p)] += 1
        root.grad = 1.0
        ready = [root]
        while ready:
            node = ready.pop()
            if node.grad == 0:
                continue
            for p, slope in zip(node.parents, node.slopes):
                p.grad += node.grad * slope
                uses[id(p)] -= 1
                if uses[id(p)] == 0:
                    ready.append(p)
