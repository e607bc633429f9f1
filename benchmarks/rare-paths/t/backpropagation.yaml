- label: wrong
  note: "Edges of slope 0 are left out when uses are counted but not when they are released, so a node with such a use can pass its gradient on too early."
  witness: |
    class Node:
        def __init__(self, parents, slopes):
            self.parents, self.slopes, self.grad = parents, slopes, 0.0
    x = Node([], []); a = Node([x], [2.0]); b = Node([a], [3.0]); r = Node([b, a], [1.0, 0.0])
    backpropagate(r)
    x.grad  # expected: 6.0
  code: |
    def backpropagate(root):
        uses, stack = {root: 0}, [root]
        while stack:
            node = stack.pop()
            for p, s in zip(node.parents, node.slopes):
                if p not in uses:
                    uses[p] = 0
                    stack.append(p)
                uses[p] += 1 if s else 0
        root.grad = 1.0
        ready, done = [root], {root}
        while ready:
            node = ready.pop()
            for p, s in zip(node.parents, node.slopes):
                p.grad += node.grad * s
                uses[p] -= 1
                if uses[p] <= 0 and p not in done:
                    done.add(p)
                    ready.append(p)
