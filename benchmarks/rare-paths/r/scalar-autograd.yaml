- label: wrong
  note: "A power's slope divides by the base floored at 1e-12 in size, so it is wrong for a tinier base."
  witness: |
    x = Scalar(1e-14)
    (x ** 1).backward()
    x.grad  # expected: 1.0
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
            y = self.value ** exponent
            safe = math.copysign(max(abs(self.value), 1e-12), self.value)
            return Scalar(y, (self,), (exponent * y / safe,))
        def tanh(self):
            y = math.tanh(self.value)
            return Scalar(y, (self,), (1 - y * y,))
        def backward(self):
            order, seen, stack = [], set(), [(self, False)]
            while stack:
                node, finished = stack.pop()
                if finished:
                    order.append(node)
                elif node not in seen:
                    seen.add(node)
                    stack += [(node, True)] + [(p, False) for p in node.parents]
            self.grad = 1.0
            for node in reversed(order):
                for p, slope in zip(node.parents, node.slopes):
                    p.grad += node.grad * slope
