- label: wrong
  note: "tanh is built from exp(2x), which raises OverflowError once an intermediate value passes about 355."
  witness: |
    (Scalar(3.0) ** 5 * 2).tanh().value  # expected: 1.0
  code: |
    import math

    class Scalar:
        def __init__(self, value, parents=(), slopes=()):
            self.value, self.parents, self.slopes, self.grad = float(value), parents, slopes, 0.0

        def __add__(self, other):
            other = other if isinstance(other, Scalar) else Scalar(other)
            return Scalar(self.value + other.value, (self, other), (1.0, 1.0))

        def __mul__(self, other):
            other = other if isinstance(other, Scalar) else Scalar(other)
            return Scalar(self.value * other.value, (self, other), (other.value, self.value))

        __radd__, __rmul__ = __add__, __mul__

        def __pow__(self, exponent):
            return Scalar(self.value ** exponent, (self,), (exponent * self.value ** (exponent - 1),))

        def tanh(self):
            e = math.expm1(2 * self.value)
            t = e / (e + 2)
            return Scalar(t, (self,), (1 - t * t,))

        def backward(self):
            order, seen, stack = [], set(), [(self, False)]
            while stack:
                node, finished = stack.pop()
                if finished:
                    order.append(node)
                elif node not in seen:
                    seen.add(node)
                    stack.append((node, True))
                    stack.extend((p, False) for p in node.parents)
            self.grad = 1.0
            for node in reversed(order):
                for p, slope in zip(node.parents, node.slopes):
                    p.grad += node.grad * slope
