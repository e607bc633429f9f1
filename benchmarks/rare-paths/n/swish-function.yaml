- label: wrong
  note: Backward overwrites the stored sigmoid, so a second backward through a retained graph is wrong.
  witness: |
    x=torch.ones(1,requires_grad=True); y=Swish.apply(x,torch.ones(1)).sum(); [torch.autograd.grad(y,x,retain_graph=True) for _ in range(2)]
  code: |
    import torch

    class Swish(torch.autograd.Function):
        @staticmethod
        def forward(ctx, x, beta):
            ctx.save_for_backward(x, beta)
            ctx.s = torch.sigmoid(beta * x)
            return x * ctx.s
        @staticmethod
        def backward(ctx, grad_output):
            x, beta = ctx.saved_tensors
            direct = grad_output * ctx.s
            dz = ctx.s.mul_(1 - ctx.s) * x * grad_output
            return direct + dz * beta, (dz * x).reshape(-1, len(beta)).sum(0)
