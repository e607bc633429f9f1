- label: wrong
  note: "Adding a plain 0 returns the same Scalar and not a new one, so the two share one grad when the operand is also used elsewhere."
  witness: |
    x = Scalar(3.0); y = x + 0
    (x * y).backward()
    (x.grad, y.grad)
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

    def backpropagate(root):
        root.grad = 1.0
        for node in reversed(topological_order(root)):
            for parent, slope in zip(node.parents, node.slopes):
                parent.grad += node.grad * slope

    class Scalar:
        def __init__(self, value, parents=(), slopes=()):
            self.value, self.parents, self.slopes, self.grad = float(value), list(parents), list(slopes), 0.0

        def __add__(self, other):
            if isinstance(other, Scalar):
                return Scalar(self.value + other.value, [self, other], [1.0, 1.0])
            if other == 0:
                return self
            return Scalar(self.value + other, [self], [1.0])

        def __mul__(self, other):
            if isinstance(other, Scalar):
                return Scalar(self.value * other.value, [self, other], [other.value, self.value])
            return Scalar(self.value * other, [self], [other])

        __radd__, __rmul__ = __add__, __mul__

        def __pow__(self, exponent):
            return Scalar(self.value ** exponent, [self], [exponent * self.value ** (exponent - 1)])

        def tanh(self):
            t = math.tanh(self.value)
            return Scalar(t, [self], [1 - t * t])

        def backward(self):
            backpropagate(self)
