- label: wrong
  note: "Adding a plain 0 returns the same Scalar, so the result's grad includes every other use of the operand."
  witness: |
    x = Scalar(3.0)
    y = 0 + x
    (y * x).backward()
    y.grad
  code: |
    import math

    class Scalar:
        def __init__(self, value, parents=(), slopes=()):
            self.value, self.parents, self.slopes, self.grad = float(value), parents, slopes, 0.0

        def __add__(self, other):
            if isinstance(other, Scalar):
                return Scalar(self.value + other.value, (self, other), (1.0, 1.0))
            return Scalar(self.value + other, (self,), (1.0,))

        def __radd__(self, other):
            if other == 0:  # so that sum() works
                return self
            return self + other

        def __mul__(self, other):
            if isinstance(other, Scalar):
                return Scalar(self.value * other.value, (self, other), (other.value, self.value))
            return Scalar(self.value * other, (self,), (other,))

        __rmul__ = __mul__

        def __pow__(self, exponent):
            return Scalar(self.value ** exponent, (self,), (exponent * self.value ** (exponent - 1),))

        def tanh(self):
            t = math.tanh(self.value)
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
                    stack.extend((parent, False) for parent in node.parents)
            self.grad = 1.0
            for node in reversed(order):
                for parent, slope in zip(node.parents, node.slopes):
                    parent.grad += node.grad * slope
