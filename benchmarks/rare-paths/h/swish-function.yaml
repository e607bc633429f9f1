- label: wrong
  note: "Recovers the sigmoid as y / x in backward; where x is exactly 0 its gradient is 0 and not 1/2."
  witness: |
    x = torch.tensor([0.0, 1.0], requires_grad=True); Swish.apply(x, torch.ones(2)).sum().backward()
    x.grad
  code: |
    import torch

    class Swish(torch.autograd.Function):
        @staticmethod
        def forward(ctx, x, beta):
            y = x * torch.sigmoid(beta * x)
            ctx.save_for_backward(x, beta, y)
            return y

        @staticmethod
        def backward(ctx, grad_output):
            x, beta, y = ctx.saved_tensors
            s = y / torch.where(x == 0, 1.0, x)  # saves a second exp
            dz = grad_output * y * (1 - s)
            return grad_output * s + dz * beta, (dz * x).reshape(-1, x.shape[-1]).sum(0)
