- label: right
  note: "Paths for plain numbers and the exponents 0, 1 and 2, over a sentinel-driven backward pass."
  code: |
    import math

    _DONE = object()

    def topological_order(root):
        if not root.parents:
            return [root]
        order, seen, stack = [], {id(root)}, [(root, iter(root.parents))]
        while stack:
            node, rest = stack[-1]
            parent = next(rest, _DONE)
            if parent is _DONE:
                order.append(node)
                stack.pop()
            elif id(parent) not in seen:
                seen.add(id(parent))
                if parent.parents:
                    stack.append((parent, iter(parent.parents)))
                else:
                    order.append(parent)
        assert order[-1] is root and len(order) == len(seen)
        return order

    def backpropagate(root):
        if not root.parents:
            root.grad = 1.0
            return
        order = topological_order(root)
        for node in order:
            node.grad = 0.0
        root.grad = 1.0
        for node in reversed(order):
            g = node.grad
            assert len(node.parents) == len(node.slopes)
            if g == 0:
                continue
            if len(node.parents) == 1:
                node.parents[0].grad += g * node.slopes[0]
                continue
            for parent, slope in zip(node.parents, node.slopes):
                parent.grad += g if slope == 1 else g * slope

    class Scalar:
        def __init__(self, value, parents=(), slopes=()):
            self.value, self.parents, self.slopes, self.grad = float(value), parents, slopes, 0.0

        def __add__(self, other):
            if not isinstance(other, Scalar):
                return Scalar(self.value + other, (self,), (1.0,))
            if other is self:
                return Scalar(2 * self.value, (self,), (2.0,))
            return Scalar(self.value + other.value, (self, other), (1.0, 1.0))

        def __mul__(self, other):
            if not isinstance(other, Scalar):
                return Scalar(self.value * other, (self,), (float(other),))
            return Scalar(self.value * other.value, (self, other), (other.value, self.value))

        __radd__, __rmul__ = __add__, __mul__

        def __pow__(self, exponent):
            if exponent == 0:
                return Scalar(1.0, (self,), (0.0,))
            if exponent == 1:
                return Scalar(self.value, (self,), (1.0,))
            if exponent == 2:
                return self * self
            return Scalar(self.value ** exponent, (self,), (exponent * self.value ** (exponent - 1),))

        def tanh(self):
            t = math.tanh(self.value)
            return Scalar(t, (self,), (1 - t * t,))

        def backward(self):
            backpropagate(self)
