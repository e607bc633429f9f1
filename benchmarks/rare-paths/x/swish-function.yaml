- label: wrong
  note: "The backward pass recovers the sigmoid as y / x, so the slope at an x of exactly 0 is 0 instead of 1/2."
  witness: |
    x = torch.zeros(1, requires_grad=True); Swish.apply(x, torch.ones(1)).sum().backward()
    x.grad  # expected: tensor([0.5000])
  code: |
    import torch


    class Swish(torch.autograd.Function):
        @staticmethod
        def forward(ctx, x, beta):
            y = x * torch.sigmoid(beta * x)
            ctx.save_for_backward(x, beta, y)
            return y

        @staticmethod
        def backward(ctx, grad_output):
            x, beta, y = ctx.saved_tensors
            s = y / torch.where(x == 0, 1.0, x)
            bend = y * torch.sigmoid(-beta * x)
            return grad_output * (s + beta * bend), (grad_output * x * bend).reshape(-1, len(beta)).sum(0)
