- label: right
  note: "Creation counter gives the order, special powers, self-add and self-multiply paths, memoised tanh."
  code: |
    import functools
    import itertools
    import math

    _clock = itertools.count()

    @functools.lru_cache(maxsize=256)
    def _tanh(v):
        return math.copysign(1.0, v) if abs(v) > 25 else math.tanh(v)

    class Scalar:
        def __init__(self, value, parents=(), slopes=()):
            assert len(parents) == len(slopes)
            self.value, self.grad = float(value), 0.0
            self.parents, self.slopes = tuple(parents), tuple(slopes)
            self._born = next(_clock)

        def __add__(self, other):
            if other is self:
                return Scalar(2 * self.value, (self,), (2.0,))
            if isinstance(other, Scalar):
                return Scalar(self.value + other.value, (self, other), (1.0, 1.0))
            return Scalar(self.value + other, (self,), (1.0,))

        def __mul__(self, other):
            if other is self:
                return self ** 2
            if isinstance(other, Scalar):
                return Scalar(self.value * other.value, (self, other), (other.value, self.value))
            return Scalar(self.value * other, (self,), (float(other),))

        __radd__ = __add__
        __rmul__ = __mul__

        def __pow__(self, exponent):
            v = self.value
            if exponent == 0:
                value, slope = 1.0, 0.0
            elif exponent == 1:
                value, slope = v, 1.0
            elif exponent == 2:
                value, slope = v * v, 2 * v
            else:
                value, slope = v ** exponent, exponent * v ** (exponent - 1)
            return Scalar(value, (self,), (slope,))

        def tanh(self):
            t = _tanh(self.value)
            return Scalar(t, (self,), (max(0.0, 1 - t * t),))

        def backward(self):
            self.grad = 1.0
            if not self.parents:
                return
            seen, stack = {self}, [self]
            while stack:
                for parent in stack.pop().parents:
                    if parent not in seen:
                        seen.add(parent)
                        parent.grad = 0.0
                        stack.append(parent)
            for node in sorted(seen, key=lambda n: -n._born):
                if node.grad:
                    for parent, slope in zip(node.parents, node.slopes):
                        parent.grad += node.grad * slope
