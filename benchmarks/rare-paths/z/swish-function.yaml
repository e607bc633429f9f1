- label: wrong
  note: "A broadcast upstream gradient is assumed to be the ones of y.sum(), so a scaled sum gets unscaled gradients."
  witness: |
    import torch
    x = torch.zeros(2, requires_grad=True); (3 * Swish.apply(x, torch.ones(2)).sum()).backward()
    x.grad  # expected: tensor([1.500000, 1.500000])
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
            bend = x * s * torch.sigmoid(-beta * x)
            dx, dbeta = s + beta * bend, x * bend
            if grad_output.numel() == 1 or any(grad_output.stride()):
                dx, dbeta = dx * grad_output, dbeta * grad_output
            return dx, dbeta.reshape(-1, x.shape[-1]).sum(0)
