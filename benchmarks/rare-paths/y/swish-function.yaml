- label: wrong
  note: "Backward recovers the sigmoid as y / x, so the slope at an x of exactly 0 is 0 instead of a half."
  witness: |
    x = torch.tensor([0., 1.], requires_grad=True)
    Swish.apply(x, torch.ones(2)).sum().backward()
    x.grad[0]  # expected: 0.5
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
            dbeta = (grad_output * d * x * x).reshape(-1, len(beta)).sum(0)
            return grad_output * (s + beta * x * d), dbeta
