- label: wrong
  note: "backward overwrites a buffer kept on ctx, so a second pass through a retained graph gives wrong gradients."
  witness: |
    import torch
    x = torch.tensor([2.0], requires_grad=True)
    y = Swish.apply(x, torch.ones(1)).sum()
    y.backward(retain_graph=True)
    y.backward()
    x.grad
  code: |
    import torch

    class Swish(torch.autograd.Function):
        @staticmethod
        def forward(ctx, x, beta):
            gate = torch.sigmoid(beta * x)
            ctx.save_for_backward(x, beta, gate)
            ctx.closed = torch.sigmoid(-beta * x)  # 1 - gate, without cancellation
            return x * gate

        @staticmethod
        def backward(ctx, grad_output):
            x, beta, gate = ctx.saved_tensors
            dz = ctx.closed.mul_(gate).mul_(x) * grad_output  # in place, to save memory
            return grad_output * gate + dz * beta, (dz * x).reshape(-1, len(beta)).sum(0)
