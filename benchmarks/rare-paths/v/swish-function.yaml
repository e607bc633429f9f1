- label: wrong
  note: "The backward pass recovers the sigmoid as y / x with a guard, so the gradient at x exactly 0 is 0 instead of one half."
  witness: |
    x = torch.zeros(1, requires_grad=True); Swish.apply(x, torch.ones(1)).sum().backward()
    x.grad  # expected: tensor([0.5000])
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
            slope = y * torch.sigmoid(-beta * x)
            return grad_output * (s + beta * slope), (grad_output * x * slope).reshape(-1, len(beta)).sum(0)
