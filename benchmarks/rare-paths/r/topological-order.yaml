- label: wrong
  note: "Depth and index are packed into one integer with 12 bits for the index, so a graph of more than 4096 nodes comes out with repeats."
  witness: |
    class Node:
        def __init__(self, parents):
            self.parents = parents
    root = Node([])
    for _ in range(1500):
        root = Node([root, Node([]), Node([])])
    len(set(topological_order(root)))  # expected: 4501
  code: |

    def topological_order(root):
        depth, stack = {}, [root]
        while stack:
            node = stack.pop()
            if node in depth:
                continue
            waiting = [p for p in node.parents if p not in depth]
            if waiting:
                stack += [node] + waiting
            else:
                depth[node] = 1 + max((depth[p] for p in node.parents), default=0)
        nodes = list(depth)
        keys = sorted(depth[n] * 4096 + i for i, n in enumerate(nodes))
        return [nodes[key % 4096] for key in keys]
