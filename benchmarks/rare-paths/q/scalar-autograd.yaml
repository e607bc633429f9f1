- label: wrong
  note: "A product of two Scalars of equal value is recorded as a square of the first."
  witness: |
    x, y = Scalar(2.0), Scalar(2.0)
    (x * y).backward()
    x.grad, y.grad  # expected: (2.0, 2.0)
  code: |
    import math

    def topological_order(root):
        order, seen, stack = [], {root}, [(root, iter(root.parents))]
        while stack:
            node, rest = stack[-1]
            for parent in rest:
                if parent not in seen:
                    seen.add(parent)
                    stack.append((parent, iter(parent.parents)))
                    break
            else:
                order.append(stack.pop()[0])
        return order

    class Scalar:
        def __init__(self, value, parents=(), slopes=()):
            self.value, self.parents, self.slopes, self.grad = float(value), parents, slopes, 0.0

        def __add__(self, other):
            if not isinstance(other, Scalar):
                return Scalar(self.value + other, [self], [1.0])
            return Scalar(self.value + other.value, [self, other], [1.0, 1.0])

        def __mul__(self, other):
            if not isinstance(other, Scalar):
                return Scalar(self.value * other, [self], [other])
            if other.value == self.value:
                return self ** 2
            return Scalar(self.value * other.value, [self, other], [other.value, self.value])

        __radd__, __rmul__ = __add__, __mul__

        def __pow__(self, exponent):
            slope = exponent * self.value ** (exponent - 1) if exponent else 0.0
            return Scalar(self.value ** exponent, [self], [slope])

        def tanh(self):
            t = math.tanh(self.value)
            return Scalar(t, [self], [1 - t * t])

        def backward(self):
            self.grad = 1.0
            for node in reversed(topological_order(self)):
                for parent, slope in zip(node.parents, node.slopes):
                    parent.grad += node.grad * slope
