- label: wrong
  note: "The backward pass recovers the sigmoid as y / x, which gives 0 rather than 0.5 where x is exactly 0."
  witness: |
    x = torch.tensor([0., 1.], requires_grad=True)
    Swish.apply(x, torch.ones(2)).sum().backward()
    x.grad  # expected: tensor([0.5000, 0.9277])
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
            s = y / x.masked_fill(x == 0, 1.0)
            common = y * torch.sigmoid(-beta * x)
            return grad_output * (s + beta * common), (grad_output * x * common).reshape(-1, len(beta)).sum(0)
