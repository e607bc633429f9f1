- label: right
  note: "A path for all-zero slopes, only the needed gradients, and a path for a vector."
  code: |
    import torch

    class Swish(torch.autograd.Function):
        @staticmethod
        def forward(ctx, x, beta):
            assert beta.shape == x.shape[-1:]
            ctx.save_for_backward(x, beta)
            if not beta.any():
                return x * 0.5
            return x * torch.sigmoid(beta * x)

        @staticmethod
        def backward(ctx, grad_output):
            x, beta = (t.double() for t in ctx.saved_tensors)
            z = beta * x
            s = torch.sigmoid(z)
            bend = s * torch.sigmoid(-z)
            dx = dbeta = None
            if ctx.needs_input_grad[0]:
                dx = (grad_output * (s + z * bend)).to(grad_output.dtype)
            if ctx.needs_input_grad[1]:
                dbeta = grad_output * x * x * bend
                if x.ndim > 1:
                    dbeta = dbeta.reshape(-1, len(beta)).sum(0)
                dbeta = dbeta.to(grad_output.dtype)
            return dx, dbeta
