- label: wrong
  note: "Multiplying by a plain 1 returns the same Scalar, so the product and its operand share one grad."
  witness: |
    x = Scalar(2.0)
    y = x * 1
    (y * 3 + x).backward()
    y.grad
  code: |
    import math

    def topological_order(root):
        order, seen, stack = [], set(), [(root, False)]
        while stack:
            node, ready = stack.pop()
            if ready:
                order.append(node)
            elif node not in seen:
                seen.add(node)
                stack.append((node, True))
                stack.extend((parent, False) for parent in node.parents)
        return order

    class Scalar:
        def __init__(self, value, parents=(), slopes=()):
            self.value, self.parents, self.slopes, self.grad = float(value), parents, slopes, 0.0

        def __add__(self, other):
            if isinstance(other, Scalar):
                return Scalar(self.value + other.value, (self, other), (1.0, 1.0))
            return Scalar(self.value + other, (self,), (1.0,))

        def __mul__(self, other):
            if isinstance(other, Scalar):
                return Scalar(self.value * other.value, (self, other), (other.value, self.value))
            if other == 1:
                return self
            return Scalar(self.value * other, (self,), (other,))

        __radd__, __rmul__ = __add__, __mul__

        def __pow__(self, exponent):
            return Scalar(self.value ** exponent, (self,), (exponent * self.value ** (exponent - 1),))

        def tanh(self):
            t = math.tanh(self.value)
            return Scalar(t, (self,), (1 - t * t,))

        def backward(self):
            self.grad = 1.0
            for node in reversed(topological_order(self)):
                for parent, slope in zip(node.parents, node.slopes):
                    parent.grad += node.grad * slope
