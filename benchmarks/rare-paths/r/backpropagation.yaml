- label: wrong
  note: "Pending uses are counted in uint8, so an inner node with more than 256 uses is passed through early and then again."
  witness: |
    class Node:
        def __init__(self, parents, slopes):
            self.parents, self.slopes, self.grad = parents, slopes, 0.0
    x = Node([], [])
    h = Node([x], [1.0])
    backpropagate(Node([Node([h], [1.0]) for _ in range(300)], [1.0] * 300))
    x.grad  # expected: 300.0
  code: |
    import numpy as np

    def backpropagate(root):
        nodes, index, uses = [root], {id(root): 0}, []
        for node in nodes:
            node.grad = 0.0
            for p in node.parents:
                if id(p) not in index:
                    index[id(p)] = len(nodes)
                    nodes.append(p)
                uses.append(index[id(p)])
        pending = np.bincount(np.array(uses, dtype=int), minlength=len(nodes)).astype(np.uint8)
        root.grad = 1.0
        ready = [root]
        while ready:
            node = ready.pop()
            for p, slope in zip(node.parents, node.slopes):
                p.grad += node.grad * slope
                i = index[id(p)]
                pending[i:i + 1] -= 1
                if pending[i] == 0:
                    ready.append(p)
