- label: wrong
  note: Adding the plain number 0 returns the same node, so the operand's grad includes the other uses of the result, and the result's those of the operand.
  witness: |
    x = Scalar(2.0)
    y = x + 0
    (y * 3 + x * 5).backward()
    y.grad  # expected: 3.0
  code: |
    import math

    class Scalar:
        def __init__(self, value, parents=(), slopes=()):
            self.value, self.parents, self.slopes, self.grad = float(value), parents, slopes, 0.0
        def __add__(self, other):
            if isinstance(other, Scalar):
                return Scalar(self.value + other.value, (self, other), (1.0, 1.0))
            return self if other == 0 else Scalar(self.value + other, (self,), (1.0,))
        __radd__ = __add__
        def __mul__(self, other):
            other = other if isinstance(other, Scalar) else Scalar(other)
            return Scalar(self.value * other.value, (self, other), (other.value, self.value))
        __rmul__ = __mul__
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
                for p, s in zip(node.parents, node.slopes):
                    p.grad += node.grad * s
