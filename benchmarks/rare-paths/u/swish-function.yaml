- label: wrong
  note: A SiLU fast path for beta all ones returns a zero gradient for beta.
  witness: |
    beta = torch.ones(2, requires_grad=True)
    Swish.apply(torch.tensor([2., 1.]), beta).sum().backward()
    beta.grad  # expected: tensor([0.4200, 0.1966])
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
            slope = s * torch.sigmoid(-beta * x)
            if bool((beta == 1).all()):
                return grad_output * (s + x * slope), torch.zeros_like(beta)
            return grad_output * (s + beta * x * slope), (grad_output * x * x * slope).reshape(-1, len(beta)).sum(0)
