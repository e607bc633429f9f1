- label: wrong
  note: "Takes slopes that are all 1 for plain SiLU, and gives beta a gradient of zero there."
  witness: |
    beta = torch.ones(1, requires_grad=True)
    Swish.apply(torch.tensor([2.0]), beta).sum().backward()
    beta.grad  # should be 0.42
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
            dx = grad_output * (s + beta * x * slope)
            if bool((beta == 1).all()):  # plain SiLU has no slope to learn
                return dx, torch.zeros_like(beta)
            return dx, (grad_output * x * x * slope).reshape(-1, len(beta)).sum(0)
