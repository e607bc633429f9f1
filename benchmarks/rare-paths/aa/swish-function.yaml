- label: wrong
  note: "When every beta is exactly 1 the backward pass treats it as plain SiLU, and gives beta a zero gradient."
  witness: |
    import torch
    beta = torch.ones(1, requires_grad=True)
    Swish.apply(torch.tensor([2.0]), beta).sum().backward()
    beta.grad.item()  # right: 0.41997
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
            if (beta == 1).all():
                return grad_output * (s + x * slope), torch.zeros_like(beta)
            return grad_output * (s + beta * x * slope), (grad_output * x * slope * x).reshape(-1, len(beta)).sum(0)
