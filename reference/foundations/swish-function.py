import torch

from harness.author import mistake, right


class Swish(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x, beta):
        ctx.save_for_backward(x, beta)
        return x * torch.sigmoid(beta * x)

    @staticmethod
    def backward(ctx, grad_output):
        x, beta = ctx.saved_tensors
        gate = torch.sigmoid(beta * x)
        through_gate = grad_output * x * gate * (1 - gate)
        return grad_output * gate + through_gate * beta, (through_gate * x).sum_to_size(beta.shape)


@right
class FromTheOutput(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x, beta):
        gate = 1 / (1 + torch.exp(-beta * x))
        ctx.save_for_backward(x, beta, gate, y := x * gate)
        return y

    @staticmethod
    def backward(ctx, grad_output):
        x, beta, gate, y = ctx.saved_tensors
        dbeta = (grad_output * y * (x - y)).reshape(-1, len(beta)).sum(0)
        return grad_output * (beta * y + gate * (1 - beta * y)), dbeta


@right
class ByTanh(Swish):
    @staticmethod
    def backward(ctx, grad_output):
        x, beta = ctx.saved_tensors
        tanh = torch.tanh(beta * x / 2)
        slope = (1 - tanh**2) / 4
        return grad_output * ((1 + tanh) / 2 + beta * x * slope), grad_output * x**2 * slope


@mistake("backward ignores the incoming gradient. Both results should be multiplied by it.")
class NoChainRule(Swish):
    @staticmethod
    def backward(ctx, grad_output):
        return Swish.backward(ctx, torch.ones_like(grad_output))


@mistake("x's gradient treats the sigmoid as a constant. Use the product rule.")
class NoProductRule(Swish):
    @staticmethod
    def backward(ctx, grad_output):
        x, beta = ctx.saved_tensors
        return grad_output * torch.sigmoid(beta * x), Swish.backward(ctx, grad_output)[1]


@mistake("x's gradient lacks the factor beta that comes from inside the sigmoid.")
class NoInnerSlope(Swish):
    @staticmethod
    def backward(ctx, grad_output):
        x, beta = ctx.saved_tensors
        gate = torch.sigmoid(beta * x)
        return grad_output * gate * (1 + x * (1 - gate)), Swish.backward(ctx, grad_output)[1]


@mistake("beta gets no gradient. It is learned, so backward should return one for it.")
class FixedBeta(Swish):
    @staticmethod
    def backward(ctx, grad_output):
        return Swish.backward(ctx, grad_output)[0], None


@mistake("beta's gradient is averaged over the leading axes. It should be summed.")
class AveragedBeta(Swish):
    @staticmethod
    def backward(ctx, grad_output):
        dx, dbeta = Swish.backward(ctx, grad_output)
        return dx, dbeta * len(dbeta) / dx.numel()


@mistake("The sigmoid's slope is written with exp, which overflows. Use σ(1 − σ).")
class Overflowing(Swish):
    @staticmethod
    def backward(ctx, grad_output):
        x, beta = ctx.saved_tensors
        power = torch.exp(-beta * x)
        through_gate = grad_output * x * (power / (1 + power) ** 2)
        return grad_output / (1 + power) + through_gate * beta, through_gate * x
