- label: wrong
  note: "A product of two Scalars with equal values is recorded as the square of the first, so the second gets no gradient."
  witness: |
    x, y = Scalar(2.0), Scalar(2.0)
    (x * y).backward()
    (x.grad, y.grad)  # right: (2.0, 2.0)
  code: |
    import math

    class Scalar:
        def __init__(self, value, parents=(), slopes=()):
            self.value, self.parents, self.slopes, self.grad = float(value), parents, slopes, 0.0

        def __add__(self, other):
            if isinstance(other, Scalar):
                return Scalar(self.value + other.value, (self, other), (1.0, 1.0))
            return Scalar(self.value + other, (self,), (1.0,))

        def __mul__(self, other):
            if not isinstance(other, Scalar):
                return Scalar(self.value * other, (self,), (other,))
            if other.value == self.value:
                return Scalar(self.value * self.value, (self,), (2 * self.value,))
            return Scalar(self.value * other.value, (self, other), (other.value, self.value))

        __radd__, __rmul__ = __add__, __mul__

        def __pow__(self, exponent):
            slope = exponent * self.value ** (exponent - 1) if exponent else 0.0
            return Scalar(self.value ** exponent, (self,), (slope,))

        def tanh(self):
            t = math.tanh(self.value)
            return Scalar(t, (self,), (1 - t * t,))

        def backward(self):
            order, seen, stack = [], {self}, [(self, iter(self.parents))]
            while stack:
                for p in stack[-1][1]:
                    if p not in seen:
                        seen.add(p)
                        stack.append((p, iter(p.parents)))
                        break
                else:
                    order.append(stack.pop()[0])
            self.grad = 1.0
            for node in reversed(order):
                for p, slope in zip(node.parents, node.slopes):
                    p.grad += node.grad * slope
