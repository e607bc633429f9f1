- label: wrong
  note: "A node whose gradient is exactly 0 is skipped without releasing its parents, so a parent shared with a live branch never passes its gradient on."
  witness: |
    from types import SimpleNamespace
    N = lambda parents, slopes: SimpleNamespace(parents=parents, slopes=slopes, grad=0.0)
    x = N([], [])
    h = N([x], [2.0])
    dead = N([h], [1.0])
    backpropagate(N([dead, h], [0.0, 1.0]))
    x.grad  # should be 2
  code: |
    def backpropagate(root):
        uses = {id(root): 0}
        stack = [root]
        while stack:
            for parent in stack.pop().parents:
                if id(parent) not in uses:
                    uses[id(parent)] = 0
                    stack.append(parent)
                uses[id(parent)] += 1
        root.grad = 1.0
        ready = [root]
        while ready:
            node = ready.pop()
            if node.grad == 0:
                continue  # nothing to send back, and avoids 0 * inf
            for parent, slope in zip(node.parents, node.slopes):
                parent.grad += node.grad * slope
                uses[id(parent)] -= 1
                if uses[id(parent)] == 0:
                    ready.append(parent)
