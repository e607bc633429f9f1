- label: right
  note: "Saves only when needed, honours needs_input_grad, unit-slope path, vector path, non-materialised gradients."
  code: |
    import torch

    class Swish(torch.autograd.Function):
        @staticmethod
        def forward(ctx, x, beta):
            assert beta.shape == x.shape[-1:]
            ctx.set_materialize_grads(False)
            ctx.unit = bool((beta == 1).all())
            if any(ctx.needs_input_grad):
                ctx.save_for_backward(x, beta)
            if ctx.unit:
                return x * torch.sigmoid(x)
            return (x * beta).sigmoid_().mul_(x)

        @staticmethod
        def backward(ctx, grad_output):
            if grad_output is None:
                return None, None
            x, beta = ctx.saved_tensors
            z = x if ctx.unit else x * beta
            s = torch.sigmoid(z)
            slope = s * torch.sigmoid(-z)
            dx = dbeta = None
            if ctx.needs_input_grad[0]:
                dx = grad_output * (s + z * slope)
            if ctx.needs_input_grad[1]:
                dbeta = grad_output * (x * slope) * x
                if x.dim() > 1:
                    dbeta = dbeta.reshape(-1, x.shape[-1]).sum(0)
            return dx, dbeta
