- label: wrong
  note: "Multiplying by a Scalar whose value is exactly 1 records only the left operand, so the right one gets no gradient."
  witness: |
    x, y = Scalar(3.0), Scalar(1.0); (x * y).backward()
    y.grad  # expected: 3.0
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
            if other.value == 1:
                return Scalar(self.value, (self,), (1.0,))
            return Scalar(self.value * other.value, (self, other), (other.value, self.value))

        __radd__ = __add__
        __rmul__ = __mul__

        def __pow__(self, exponent):
            slope = exponent * self.value ** (exponent - 1) if exponent else 0.0
            return Scalar(self.value ** exponent, (self,), (slope,))

        def tanh(self):
            y = math.tanh(self.value)
            return Scalar(y, (self,), (1 - y * y,))

        def backward(self):
            order, seen, stack = [], {self}, [(self, iter(self.parents))]
            while stack:
                node, rest = stack[-1]
                for p in rest:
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
