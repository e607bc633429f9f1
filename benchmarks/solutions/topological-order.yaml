- label: right
  note: "Counts each node's uses, peels from the root and reverses."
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
- label: right
  note: "Depth-first search with an explicit stack."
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
- label: right
  note: "Hands the graph to the standard library's graphlib."
  code: |
    from graphlib import TopologicalSorter


    def topological_order(root):
        graph, frontier = {}, {root}
        while frontier:
            graph.update((node, tuple(node.parents)) for node in frontier)
            frontier = {p for node in frontier for p in node.parents if p not in graph}
        return list(TopologicalSorter(graph).static_order())
- label: wrong
  note: "Common: recursion, which overflows on a deep graph."
  code: |
    def topological_order(root):
        order, seen = [], set()

        def visit(node):
            if node not in seen:
                seen.add(node)
                for parent in node.parents:
                    visit(parent)
                order.append(node)

        visit(root)
        return order
- label: wrong
  note: "Common: reversed breadth-first order."
  code: |
    def topological_order(root):
        order, seen = [root], {root}
        for node in order:
            for parent in node.parents:
                if parent not in seen:
                    seen.add(parent)
                    order.append(parent)
        return order[::-1]
- label: wrong
  note: "Subtle: marks nodes when they are pushed, so a shared parent can come late."
  code: |
    def topological_order(root):
        order, seen, stack = [], set(), [(root, False)]
        while stack:
            node, finished = stack.pop()
            if finished:
                order.append(node)
            else:
                stack.append((node, True))
                for parent in node.parents:
                    if parent not in seen:
                        seen.add(parent)
                        stack.append((parent, False))
        return order
- label: wrong
  note: "Subtle: counts a repeated parent twice but releases it once."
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
            for parent in set(node.parents):
                uses[parent] -= 1
                if uses[parent] == 0:
                    ready.append(parent)
        order.reverse()
        return order
