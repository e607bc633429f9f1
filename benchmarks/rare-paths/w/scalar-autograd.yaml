- label: wrong
  note: "Adding zero is folded away even when the zero is a Scalar, which then gets no gradient."
  witness: |
    x, b = Scalar(2.0), Scalar(0.0); (x + b).backward()
    b.grad  # expected: 1.0
  code: |
    import math

    class Scalar:

        def __init__(self, value, parents=(), slopes=()):
            self.value, self.parents, self.slopes, self.grad = float(value), parents, slopes, 0.0

        def __add__(self, other):
            other = other if isinstance(other, Scalar) else Scalar(other)
            if other.value == 0:  # as in sum(), which starts at 0
                return Scalar(self.value, (self,), (1.0,))
            return Scalar(self.value + other.value, (self, other), (1.0, 1.0))

        def __mul__(self, other):
            other = other if isinstance(other, Scalar) else Scalar(other)
            return Scalar(self.value * other.value, (self, other), (other.value, self.value))
        __radd__, __rmul__ = __add__, __mul__

        def __pow__(self, exponent):
            return Scalar(self.value ** exponent, (self,), (exponent * self.value ** (exponent - 1),))

        def tanh(self):
            t = math.tanh(self.value)
            return Scalar(t, (self,), (1 - t * t,))

        def backward(self):
            order, seen, stack = [], set(), [(self, False)]
            while stack:
                node, done = stack.pop()
                if done:
                    order.append(node)
                elif node not in seen:
                    seen.add(node)
                    stack.append((node, True))
                    stack.extend((p, False) for p in node.parents)
            self.grad = 1.0
            for node in reversed(order):
                for p, slope in zip(node.parents, node.slopes):
                    p.grad += node.grad * slope
