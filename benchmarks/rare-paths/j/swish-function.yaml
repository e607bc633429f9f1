- label: wrong
  note: "backward returns nothing when x needs no gradient, so beta gets none when it alone is trained."
  witness: |
    beta = torch.ones(2, requires_grad=True)
    Swish.apply(torch.tensor([1.0, 2.0]), beta).sum().backward()
    beta.grad
  code: |
    import torch

    class Swish(torch.autograd.Function):
        @staticmethod
        def forward(ctx, x, beta):
            ctx.save_for_backward(x, beta)
            return x * torch.sigmoid(beta * x)

        @staticmethod
        def backward(ctx, grad_output):
            if not ctx.needs_input_grad[0]:
                return None, None
            x, beta = ctx.saved_tensors
            s = torch.sigmoid(beta * x)
            slope = s * torch.sigmoid(-beta * x)
            dbeta = (grad_output * x * x * slope).reshape(-1, len(beta)).sum(0)
            return grad_output * (s + beta * x * slope), dbeta
