- label: wrong
  note: "Adding a plain 0, as sum() does first, returns the same Scalar and not a new one, so the two share a gradient."
  witness: |
    x = Scalar(2.0)
    y = x + 0
    (y * 3 + x * 5).backward()
    y.grad  # should be 3
  code: |
    import math

    class Scalar:
        def __init__(self, value, parents=(), slopes=()):
            self.value, self.parents, self.slopes, self.grad = float(value), parents, slopes, 0.0

        def __add__(self, other):
            if isinstance(other, Scalar):
                return Scalar(self.value + other.value, (self, other), (1.0, 1.0))
            if other == 0:  # sum() starts from 0
                return self
            return Scalar(self.value + other, (self,), (1.0,))

        def __mul__(self, other):
            if isinstance(other, Scalar):
                return Scalar(self.value * other.value, (self, other), (other.value, self.value))
            return Scalar(self.value * other, (self,), (other,))

        __radd__ = __add__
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
