import math

from backpropagation import backpropagate

from harness.author import mistake, right


class Scalar:
    def __init__(self, value, parents=(), slopes=()):
        self.value, self.parents, self.slopes, self.grad = value, parents, slopes, 0.0

    def __add__(self, other):
        other = self.wrap(other)
        return type(self)(self.value + other.value, [self, other], [1, 1])

    def __mul__(self, other):
        other = self.wrap(other)
        return type(self)(self.value * other.value, [self, other], [other.value, self.value])

    def __radd__(self, other):
        return self + other

    def __rmul__(self, other):
        return self * other

    def __pow__(self, exponent):
        return type(self)(self.value**exponent, [self], [exponent * self.value ** (exponent - 1)])

    def tanh(self):
        value = math.tanh(self.value)
        return type(self)(value, [self], [1 - value**2])

    def backward(self):
        backpropagate(self)

    def wrap(self, other):
        return other if isinstance(other, Scalar) else Scalar(other)


@right
class WithoutNodesForNumbers(Scalar):
    def __add__(self, other):
        if isinstance(other, Scalar):
            return super().__add__(other)
        return type(self)(self.value + other, [self], [1.0])

    def __mul__(self, other):
        if isinstance(other, Scalar):
            return super().__mul__(other)
        return type(self)(self.value * other, [self], [other])


@right
class TanhFromExp(Scalar):
    def tanh(self):
        power = type(self)(value := math.exp(2 * self.value), [self], [2 * value])
        return 1 + -2 * (power + 1) ** -1


@mistake("A product's slopes are swapped. Each factor's slope is the other factor's value.")
class OwnValueAsSlope(Scalar):
    def __mul__(self, other):
        out = super().__mul__(other)
        out.slopes.reverse()
        return out


@mistake("A power's slope lacks the exponent as a factor. It should be n·x^(n − 1).")
class NoExponent(Scalar):
    def __pow__(self, exponent):
        return type(self)(self.value**exponent, [self], [self.value ** (exponent - 1)])


@mistake("A power's slope keeps the exponent. It should be n·x^(n − 1).")
class SameExponent(Scalar):
    def __pow__(self, exponent):
        return type(self)(self.value**exponent, [self], [exponent * self.value**exponent])


@mistake("The slope of tanh is 1 − x² here. It should use the output: 1 − tanh(x)².")
class TanhOfTheInput(Scalar):
    def tanh(self):
        return type(self)(math.tanh(self.value), [self], [1 - self.value**2])


@mistake("A Scalar that is both operands, as in x * x, is recorded once. It needs both shares.")
class OperandsAsASet(Scalar):
    def __init__(self, value, parents=(), slopes=()):
        links = dict(zip(parents, slopes, strict=True))
        super().__init__(value, list(links), list(links.values()))
