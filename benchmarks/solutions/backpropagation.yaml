- label: right
  note: "Index loops over the order, after zeroing the gradients."
  code: |
    def topological_order(root):
        uses = {root: 0}
        todo = [root]
        while len(todo) > 0:
            node = todo.pop()
            for parent in node.parents:
                if parent not in uses:
                    uses[parent] = 0
                    todo.append(parent)
                uses[parent] += 1
        order = []
        ready = [root]
        while len(ready) > 0:
            node = ready.pop(0)
            order.append(node)
            for parent in node.parents:
                uses[parent] -= 1
                if uses[parent] == 0:
                    ready.append(parent)
        order.reverse()
        return order


    def backpropagate(root):
        order = topological_order(root)
        for node in order:
            node.grad = 0.0
        root.grad = 1.0
        for i in range(len(order) - 1, -1, -1):
            node = order[i]
            for j in range(len(node.parents)):
                node.parents[j].grad = node.parents[j].grad + node.grad * node.slopes[j]
- label: right
  note: "Pushes gradients to parents in reversed order."
  code: |
    def topological_order(root):
        order, seen, stack = [], set(), [(root, False)]
        while stack:
            node, finished = stack.pop()
            if finished:
                order.append(node)
            elif node not in seen:
                seen.add(node)
                stack.append((node, True))
                stack.extend((parent, False) for parent in node.parents)
        return order


    def backpropagate(root):
        root.grad = 1.0
        for node in reversed(topological_order(root)):
            for parent, slope in zip(node.parents, node.slopes):
                parent.grad += node.grad * slope
- label: right
  note: "Each node pulls its gradient from a list of its users, with fsum."
  code: |
    import math
    from graphlib import TopologicalSorter


    def topological_order(root):
        graph, frontier = {}, {root}
        while frontier:
            graph.update((node, tuple(node.parents)) for node in frontier)
            frontier = {p for node in frontier for p in node.parents if p not in graph}
        return list(TopologicalSorter(graph).static_order())


    def backpropagate(root):
        order = topological_order(root)
        users = {node: [] for node in order}
        for node in order:
            for parent, slope in zip(node.parents, node.slopes):
                users[parent].append((node, slope))
        while order:
            node = order.pop()
            node.grad = 1.0 if node is root else math.fsum(u.grad * s for u, s in users[node])
- label: wrong
  note: "Common: assigns the gradient and does not add to it."
  code: |
    def topological_order(root):
        order, seen, stack = [], set(), [(root, False)]
        while stack:
            node, finished = stack.pop()
            if finished:
                order.append(node)
            elif node not in seen:
                seen.add(node)
                stack.append((node, True))
                stack.extend((parent, False) for parent in node.parents)
        return order


    def backpropagate(root):
        root.grad = 1.0
        for node in reversed(topological_order(root)):
            for parent, slope in zip(node.parents, node.slopes):
                parent.grad = node.grad * slope
- label: wrong
  note: "Common: walks the order forwards."
  code: |
    def topological_order(root):
        order, seen, stack = [], set(), [(root, False)]
        while stack:
            node, finished = stack.pop()
            if finished:
                order.append(node)
            elif node not in seen:
                seen.add(node)
                stack.append((node, True))
                stack.extend((parent, False) for parent in node.parents)
        return order


    def backpropagate(root):
        root.grad = 1.0
        for node in topological_order(root):
            for parent, slope in zip(node.parents, node.slopes):
                parent.grad += node.grad * slope
- label: wrong
  note: "Subtle: a dict of slopes drops a parent that is used twice."
  code: |
    def topological_order(root):
        order, seen, stack = [], set(), [(root, False)]
        while stack:
            node, finished = stack.pop()
            if finished:
                order.append(node)
            elif node not in seen:
                seen.add(node)
                stack.append((node, True))
                stack.extend((parent, False) for parent in node.parents)
        return order


    def backpropagate(root):
        root.grad = 1.0
        for node in reversed(topological_order(root)):
            for parent, slope in dict(zip(node.parents, node.slopes)).items():
                parent.grad += node.grad * slope
- label: wrong
  note: "Subtle: looks a slope up with index(), so a repeated parent gets its first slope twice."
  code: |
    def topological_order(root):
        order, seen, stack = [], set(), [(root, False)]
        while stack:
            node, finished = stack.pop()
            if finished:
                order.append(node)
            elif node not in seen:
                seen.add(node)
                stack.append((node, True))
                stack.extend((parent, False) for parent in node.parents)
        return order


    def backpropagate(root):
        root.grad = 1.0
        for node in reversed(topological_order(root)):
            for parent in node.parents:
                slope = node.slopes[node.parents.index(parent)]
                parent.grad += node.grad * slope
