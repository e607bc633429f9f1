- label: wrong
  note: "Multiplying by one is folded away even when the one is a Scalar, so a right-hand factor that holds exactly 1 gets no gradient."
  witness: |
    x, y = Scalar(3.0), Scalar(1.0)
    (x * y).backward()
    y.grad  # right: 3.0
  code: |
    import math

    def topological_order(root):
        order, seen, stack = [], {root}, [(root, iter(root.parents))]
        while stack:
            node, rest = stack[-1]
            parent = next(rest, None)
            if parent is None:
                order.append(stack.pop()[0])
            elif parent not in seen:
                seen.add(parent)
                stack.append((parent, iter(parent.parents)))
        return order

    class Scalar:
        def __init__(self, value, parents=(), slopes=()):
            self.value, self.parents, self.slopes, self.grad = float(value), list(parents), list(slopes), 0.0

        def __add__(self, other):
            other = other if isinstance(other, Scalar) else Scalar(other)
            return Scalar(self.value + other.value, [self, other], [1.0, 1.0])

        def __mul__(self, other):
            other = other if isinstance(other, Scalar) else Scalar(other)
            if other.value == 1:
                return Scalar(self.value, [self], [1.0])
            return Scalar(self.value * other.value, [self, other], [other.value, self.value])

        def __radd__(self, other):
            return self + other

        def __rmul__(self, other):
            return self * other

        def __pow__(self, exponent):
            return Scalar(self.value ** exponent, [self], [exponent * self.value ** (exponent - 1)])

        def tanh(self):
            t = math.tanh(self.value)
            return Scalar(t, [self], [1 - t * t])

        def backward(self):
            self.grad = 1.0
            for node in reversed(topological_order(self)):
                for parent, slope in zip(node.parents, node.slopes):
                    parent.grad += slope * node.grad
