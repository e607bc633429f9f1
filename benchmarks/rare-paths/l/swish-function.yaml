- label: wrong
  note: "Returns no gradients at all when x needs none, so beta gets none when it alone is trained."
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
            dz = grad_output * x * s * torch.sigmoid(-beta * x)
            return grad_output * s + dz * beta, (dz * x).reshape(-1, x.shape[-1]).sum(0)
