- label: wrong
  note: "backward overwrites the sigmoid that it kept on ctx, so a second backward pass through a retained graph is wrong."
  witness: |
    x = torch.tensor([2.0], requires_grad=True)
    y = Swish.apply(x, torch.ones(1)).sum()
    y.backward(retain_graph=True)
    y.backward()
    x.grad  # should be 2 * 1.0908
  code: |
    import torch

    class Swish(torch.autograd.Function):
        @staticmethod
        def forward(ctx, x, beta):
            ctx.save_for_backward(x, beta)
            ctx.gate = torch.sigmoid(beta * x)
            return x * ctx.gate

        @staticmethod
        def backward(ctx, grad_output):
            x, beta = ctx.saved_tensors
            direct = grad_output * ctx.gate
            slope = ctx.gate.mul_(torch.sigmoid(-beta * x))  # reuse the buffer
            dz = grad_output * x * slope
            return direct + dz * beta, (dz * x).reshape(-1, x.shape[-1]).sum(0)
