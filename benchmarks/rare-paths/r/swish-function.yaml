- label: wrong
  note: "Backward recovers the sigmoid as y / x with an epsilon, so the slope at x = 0 is 0 and not 1/2."
  witness: |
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
            s = y / (x + 1e-30)
            shared = grad_output * y * torch.sigmoid(-beta * x)
            return grad_output * s + shared * beta, (shared * x).reshape(-1, len(beta)).sum(0)
