- label: wrong
  note: "Multiplying by a Scalar that holds 0 is folded to a constant, losing its gradient."
  witness: |
    x=Scalar(0.); (Scalar(3.)*x).backward(); x.grad  # expected: 3
  code: |
    import math
    def topological_order(root):
        out, seen, stack = [], set(), [(root, False)]
        while stack:
            node, done = stack.pop()
            if done:
                out.append(node)
            elif node not in seen:
                seen.add(node)
                stack.append((node, True))
                stack += [(p, False) for p in node.parents]
        return out
    class Scalar:
        def __init__(self, value, parents=(), slopes=()):
            self.value, self.parents, self.slopes, self.grad = float(value), parents, slopes, 0.0
        def __add__(self, other):
            o = other if isinstance(other, Scalar) else Scalar(other)
            return Scalar(self.value + o.value, (self, o), (1.0, 1.0))
        def __mul__(self, other):
            o = other if isinstance(other, Scalar) else Scalar(other)
            if o.value == 0:
                return Scalar(0.0)
            return Scalar(self.value * o.value, (self, o), (o.value, self.value))
        __radd__, __rmul__ = __add__, __mul__
        def __pow__(self, exponent):
            return Scalar(self.value ** exponent, (self,), (exponent * self.value ** (exponent - 1),))
        def tanh(self):
            t = math.tanh(self.value)
            return Scalar(t, (self,), (1 - t * t,))
        def backward(self):
            self.grad = 1.0
            for n in reversed(topological_order(self)):
                for p, s in zip(n.parents, n.slopes):
                    p.grad += n.grad * s
