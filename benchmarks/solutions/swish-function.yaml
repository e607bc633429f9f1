- label: right
  note: "Loops over channels."
  code: |
    import torch


    class Swish(torch.autograd.Function):
        @staticmethod
        def forward(ctx, x, beta):
            ctx.save_for_backward(x, beta)
            y = torch.zeros(x.shape)
            for d in range(len(beta)):
                y[..., d] = x[..., d] / (1 + torch.exp(-beta[d] * x[..., d]))
            return y

        @staticmethod
        def backward(ctx, grad):
            x, beta = ctx.saved_tensors
            dx = torch.zeros(x.shape)
            dbeta = torch.zeros(len(beta))
            for d in range(len(beta)):
                column = x[..., d]
                s = 1 / (1 + torch.exp(-beta[d] * column))
                dx[..., d] = grad[..., d] * (s + beta[d] * column * s * (1 - s))
                dbeta[d] = (grad[..., d] * column * column * s * (1 - s)).sum()
            return dx, dbeta
- label: right
  note: "Saves the inputs and recomputes the sigmoid."
  code: |
    import torch


    class Swish(torch.autograd.Function):
        @staticmethod
        def forward(ctx, x, beta):
            ctx.save_for_backward(x, beta)
            return x * torch.sigmoid(beta * x)

        @staticmethod
        def backward(ctx, grad):
            x, beta = ctx.saved_tensors
            s = torch.sigmoid(beta * x)
            slope = s * (1 - s)
            dx = grad * (s + beta * x * slope)
            dbeta = (grad * x * x * slope).reshape(-1, x.shape[-1]).sum(dim=0)
            return dx, dbeta
- label: right
  note: "setup_context style, with the sigmoid as a float64 tanh and sum_to_size."
  code: |
    import torch
    from torch.autograd import Function
    from torch.autograd.function import once_differentiable


    class Swish(Function):
        @staticmethod
        def forward(x, beta):
            wide = x.double()
            return (wide * (1 + torch.tanh(wide * beta / 2)) / 2).to(x.dtype)

        @staticmethod
        def setup_context(ctx, inputs, output):
            ctx.save_for_backward(*inputs)

        @staticmethod
        @once_differentiable
        def backward(ctx, dy):
            x, beta = (t.double() for t in ctx.saved_tensors)
            h = torch.tanh(x * beta / 2)
            dz = dy * x * (1 - h * h) / 4
            dx = dy * (1 + h) / 2 + dz * beta
            return dx.to(dy.dtype), (dz * x).sum_to_size(beta.shape).to(dy.dtype)
- label: wrong
  note: "Common: the gradient of x lacks the factor beta."
  code: |
    import torch


    class Swish(torch.autograd.Function):
        @staticmethod
        def forward(ctx, x, beta):
            ctx.save_for_backward(x, beta)
            return x * torch.sigmoid(beta * x)

        @staticmethod
        def backward(ctx, grad):
            x, beta = ctx.saved_tensors
            s = torch.sigmoid(beta * x)
            slope = s * (1 - s)
            dx = grad * (s + x * slope)
            dbeta = (grad * x * x * slope).reshape(-1, x.shape[-1]).sum(dim=0)
            return dx, dbeta
- label: wrong
  note: "Common: the gradient of beta ignores the incoming gradient."
  code: |
    import torch


    class Swish(torch.autograd.Function):
        @staticmethod
        def forward(ctx, x, beta):
            ctx.save_for_backward(x, beta)
            return x * torch.sigmoid(beta * x)

        @staticmethod
        def backward(ctx, grad):
            x, beta = ctx.saved_tensors
            s = torch.sigmoid(beta * x)
            slope = s * (1 - s)
            dx = grad * (s + beta * x * slope)
            dbeta = (x * x * slope).reshape(-1, x.shape[-1]).sum(dim=0)
            return dx, dbeta
- label: wrong
  note: "Subtle: the sigmoid's slope is written with exp, and is NaN for very negative inputs."
  code: |
    import torch


    class Swish(torch.autograd.Function):
        @staticmethod
        def forward(ctx, x, beta):
            ctx.save_for_backward(x, beta)
            return x * torch.sigmoid(beta * x)

        @staticmethod
        def backward(ctx, grad):
            x, beta = ctx.saved_tensors
            s = torch.sigmoid(beta * x)
            e = torch.exp(-beta * x)
            slope = e / (1 + e) ** 2
            dx = grad * (s + beta * x * slope)
            dbeta = (grad * x * x * slope).reshape(-1, x.shape[-1]).sum(dim=0)
            return dx, dbeta
- label: wrong
  note: "Subtle: sums over an empty tuple of axes for a vector, which sums everything."
  code: |
    import torch


    class Swish(torch.autograd.Function):
        @staticmethod
        def forward(ctx, x, beta):
            ctx.save_for_backward(x, beta)
            return x * torch.sigmoid(beta * x)

        @staticmethod
        def backward(ctx, grad):
            x, beta = ctx.saved_tensors
            s = torch.sigmoid(beta * x)
            slope = s * (1 - s)
            dx = grad * (s + beta * x * slope)
            dbeta = (grad * x * x * slope).sum(dim=tuple(range(x.dim() - 1)))
            return dx, dbeta
