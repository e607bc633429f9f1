- label: wrong
  note: "The SiLU fast path for beta all ones gives beta a zero gradient."
  witness: |
    b=torch.ones(1,requires_grad=True); Swish.apply(torch.tensor([2.]),b).sum().backward(); b.grad  # expected: 0.42
  code: |
    import torch
    class Swish(torch.autograd.Function):
        @staticmethod
        def forward(ctx, x, beta):
            ctx.save_for_backward(x, beta)
            return x * torch.sigmoid(beta * x)
        @staticmethod
        def backward(ctx, grad_output):
            x, beta = ctx.saved_tensors
            s = torch.sigmoid(beta * x)
            d = grad_output * x * s * torch.sigmoid(-beta * x)
            if (beta == 1).all():  # plain SiLU
                return grad_output * s + d, torch.zeros_like(beta)
            return grad_output * s + d * beta, (d * x).reshape(-1, len(beta)).sum(0)
