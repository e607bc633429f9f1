- label: wrong
  note: Multiplying by the plain number 1 or adding plain 0 returns self rather than a new Scalar, so its grad is shared.
  witness: |
    x=Scalar(2.); y=x*1; (y+x).backward(); y.grad
  code: |
    import math

    class Scalar:
        def __init__(self, value, parents=(), slopes=()):
            self.value, self.parents, self.slopes, self.grad = float(value), parents, slopes, 0.0
        def __add__(self, other):
            if isinstance(other, Scalar):
                return Scalar(self.value + other.value, (self, other), (1.0, 1.0))
            return self if other == 0 else Scalar(self.value + other, (self,), (1.0,))
        def __mul__(self, other):
            if isinstance(other, Scalar):
                return Scalar(self.value * other.value, (self, other), (other.value, self.value))
            return self if other == 1 else Scalar(self.value * other, (self,), (other,))
        __radd__, __rmul__ = __add__, __mul__
        def __pow__(self, exponent):
            return Scalar(self.value ** exponent, (self,), (exponent * self.value ** (exponent - 1),))
        def tanh(self):
            t = math.tanh(self.value)
            return Scalar(t, (self,), (1 - t * t,))
        def backward(self):
            order, seen, stack = [], set(), [(self, False)]
            while stack:
                n, done = stack.pop()
                if done:
                    order.append(n)
                elif n not in seen:
                    seen.add(n)
                    stack += [(n, True)] + [(p, False) for p in n.parents]
            self.grad = 1.0
            for n in reversed(order):
                for p, s in zip(n.parents, n.slopes):
                    p.grad += n.grad * s
