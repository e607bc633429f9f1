- label: wrong
  note: Backward recovers the sigmoid as y / x and uses 0 where x is 0, so the slope there is 0 and not 1/2.
  witness: |
    x = torch.tensor([0., 1.], requires_grad=True); Swish.apply(x, torch.ones(2)).sum().backward()
    x.grad  # expected: tensor([0.5000, 0.9277])
  code: |
    import torch
    class Swish(torch.autograd.Function):
        @staticmethod
        def forward(ctx, x, beta):
            y = x * torch.sigmoid(beta * x)
            ctx.save_for_backward(x, beta, y.clone())
            return y
        @staticmethod
        def backward(ctx, grad_output):
            x, beta, y = ctx.saved_tensors
            s = torch.where(x != 0, y / x, 0.0)
            d = y * torch.sigmoid(-beta * x)
            return grad_output * (s + beta * d), (grad_output * x * d).reshape(-1, len(beta)).sum(0)
