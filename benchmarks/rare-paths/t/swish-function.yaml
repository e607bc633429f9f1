- label: wrong
  note: "The backward pass recovers the sigmoid as y / x, and uses 0 where x is exactly 0, so the slope there is 0 instead of 0.5."
  witness: |
    import torch
    x = torch.tensor([0.0, 1.0], requires_grad=True)
    Swish.apply(x, torch.ones(2)).sum().backward()
    x.grad  # expected: tensor([0.5000, 0.9277])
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
            s = torch.nan_to_num(y / x)
            d = s * (1 - s)
            return grad_output * (s + beta * x * d), (grad_output * x * x * d).reshape(-1, len(beta)).sum(0)
