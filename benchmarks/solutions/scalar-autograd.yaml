- label: right
  note: "Spells out each case, and makes no node for a plain number."
  code: |
    import math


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


    class Scalar:
        def __init__(self, value):
            self.value = value
            self.parents = []
            self.slopes = []
            self.grad = 0.0

        def __add__(self, other):
            if isinstance(other, Scalar):
                out = Scalar(self.value + other.value)
                out.parents = [self, other]
                out.slopes = [1.0, 1.0]
            else:
                out = Scalar(self.value + other)
                out.parents = [self]
                out.slopes = [1.0]
            return out

        def __radd__(self, other):
            return self + other

        def __mul__(self, other):
            if isinstance(other, Scalar):
                out = Scalar(self.value * other.value)
                out.parents = [self, other]
                out.slopes = [other.value, self.value]
            else:
                out = Scalar(self.value * other)
                out.parents = [self]
                out.slopes = [other]
            return out

        def __rmul__(self, other):
            return self * other

        def __pow__(self, exponent):
            out = Scalar(self.value ** exponent)
            out.parents = [self]
            out.slopes = [exponent * self.value ** (exponent - 1)]
            return out

        def tanh(self):
            out = Scalar(math.tanh(self.value))
            out.parents = [self]
            out.slopes = [1 - out.value * out.value]
            return out

        def backward(self):
            backpropagate(self)
- label: right
  note: "Wraps plain numbers and aliases the reflected operators."
  code: |
    import math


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


    class Scalar:
        def __init__(self, value, parents=(), slopes=()):
            self.value, self.grad = float(value), 0.0
            self.parents, self.slopes = list(parents), list(slopes)

        def __add__(self, other):
            other = lift(other)
            return Scalar(self.value + other.value, [self, other], [1.0, 1.0])

        def __mul__(self, other):
            other = lift(other)
            return Scalar(self.value * other.value, [self, other], [other.value, self.value])

        __radd__ = __add__
        __rmul__ = __mul__

        def __pow__(self, exponent):
            return Scalar(self.value ** exponent, [self], [exponent * self.value ** (exponent - 1)])

        def tanh(self):
            t = math.tanh(self.value)
            return Scalar(t, [self], [1 - t * t])

        def backward(self):
            backpropagate(self)


    def lift(x):
        return x if isinstance(x, Scalar) else Scalar(x)
- label: right
  note: "A slotted class whose operators come from a table of rules; parents are tuples."
  code: |
    import operator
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


    def operation(function, derivatives):
        def method(*operands):
            nodes = tuple(x if isinstance(x, Scalar) else Scalar(x) for x in operands)
            values = [node.value for node in nodes]
            out = Scalar(function(*values))
            out.parents, out.slopes = nodes, derivatives(*values)
            return out

        return method


    class Scalar:
        __slots__ = ("value", "parents", "slopes", "grad")

        def __init__(self, value):
            self.value, self.parents, self.slopes, self.grad = float(value), (), (), 0.0

        __add__ = __radd__ = operation(operator.add, lambda a, b: (1.0, 1.0))
        __mul__ = __rmul__ = operation(operator.mul, lambda a, b: (b, a))
        tanh = operation(math.tanh, lambda a: (1 - math.tanh(a) ** 2,))

        def __pow__(self, n):
            return operation(lambda a: math.pow(a, n), lambda a: (n * math.pow(a, n - 1),))(self)

        def backward(self):
            backpropagate(self)
- label: wrong
  note: "Common: the product's slopes are swapped."
  code: |
    import math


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


    class Scalar:
        def __init__(self, value, parents=(), slopes=()):
            self.value, self.grad = float(value), 0.0
            self.parents, self.slopes = list(parents), list(slopes)

        def __add__(self, other):
            other = lift(other)
            return Scalar(self.value + other.value, [self, other], [1.0, 1.0])

        def __mul__(self, other):
            other = lift(other)
            return Scalar(self.value * other.value, [self, other], [self.value, other.value])

        __radd__ = __add__
        __rmul__ = __mul__

        def __pow__(self, exponent):
            return Scalar(self.value ** exponent, [self], [exponent * self.value ** (exponent - 1)])

        def tanh(self):
            t = math.tanh(self.value)
            return Scalar(t, [self], [1 - t * t])

        def backward(self):
            backpropagate(self)


    def lift(x):
        return x if isinstance(x, Scalar) else Scalar(x)
- label: wrong
  note: "Common: the slope of tanh uses the input in place of the output."
  code: |
    import math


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


    class Scalar:
        def __init__(self, value, parents=(), slopes=()):
            self.value, self.grad = float(value), 0.0
            self.parents, self.slopes = list(parents), list(slopes)

        def __add__(self, other):
            other = lift(other)
            return Scalar(self.value + other.value, [self, other], [1.0, 1.0])

        def __mul__(self, other):
            other = lift(other)
            return Scalar(self.value * other.value, [self, other], [other.value, self.value])

        __radd__ = __add__
        __rmul__ = __mul__

        def __pow__(self, exponent):
            return Scalar(self.value ** exponent, [self], [exponent * self.value ** (exponent - 1)])

        def tanh(self):
            t = math.tanh(self.value)
            return Scalar(t, [self], [1 - self.value ** 2])

        def backward(self):
            backpropagate(self)


    def lift(x):
        return x if isinstance(x, Scalar) else Scalar(x)
- label: wrong
  note: "Subtle: powers by repeated multiplication, so a negative exponent gives 1."
  code: |
    import math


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


    class Scalar:
        def __init__(self, value, parents=(), slopes=()):
            self.value, self.grad = float(value), 0.0
            self.parents, self.slopes = list(parents), list(slopes)

        def __add__(self, other):
            other = lift(other)
            return Scalar(self.value + other.value, [self, other], [1.0, 1.0])

        def __mul__(self, other):
            other = lift(other)
            return Scalar(self.value * other.value, [self, other], [other.value, self.value])

        __radd__ = __add__
        __rmul__ = __mul__

        def __pow__(self, exponent):
            out = Scalar(1.0)
            for _ in range(exponent):
                out = out * self
            return out

        def tanh(self):
            t = math.tanh(self.value)
            return Scalar(t, [self], [1 - t * t])

        def backward(self):
            backpropagate(self)


    def lift(x):
        return x if isinstance(x, Scalar) else Scalar(x)
- label: wrong
  note: "Subtle: only a float counts as a plain number, so 2 * x fails."
  code: |
    import math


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


    class Scalar:
        def __init__(self, value, parents=(), slopes=()):
            self.value, self.grad = float(value), 0.0
            self.parents, self.slopes = list(parents), list(slopes)

        def __add__(self, other):
            other = lift(other)
            return Scalar(self.value + other.value, [self, other], [1.0, 1.0])

        def __mul__(self, other):
            other = lift(other)
            return Scalar(self.value * other.value, [self, other], [other.value, self.value])

        __radd__ = __add__
        __rmul__ = __mul__

        def __pow__(self, exponent):
            return Scalar(self.value ** exponent, [self], [exponent * self.value ** (exponent - 1)])

        def tanh(self):
            t = math.tanh(self.value)
            return Scalar(t, [self], [1 - t * t])

        def backward(self):
            backpropagate(self)


    def lift(x):
        return Scalar(x) if isinstance(x, float) else x
