- label: wrong
  note: "The backward pass recovers the sigmoid as y / x with a guarded divisor, so the slope at exactly x = 0 is 0 and not 1/2."
  witness: |
    import torch
    x = torch.tensor([0.0, 2.0], requires_grad=True)
    Swish.apply(x, torch.ones(2)).sum().backward()
    x.grad  # right: tensor([0.5000, 1.0908])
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
            s = y / torch.where(x == 0, torch.ones_like(x), x)
            slope = y * (1 - s)
            return grad_output * (s + beta * slope), (grad_output * x * slope).reshape(-1, x.shape[-1]).sum(0)
