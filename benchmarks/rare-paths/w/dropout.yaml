- label: wrong
  note: "The backward pass recovers the mask from the output's zeros, so a surviving input of exactly 0 gets no gradient."
  witness: |
    x = torch.zeros(32, requires_grad=True)
    MyDropout(0.5)(x).sum().backward()
    x.grad.max()  # expected: tensor(2.)
  code: |
    import torch
    from torch import nn

    class _Drop(torch.autograd.Function):

        @staticmethod
        def forward(ctx, x, p):
            keep = torch.rand(x.shape) >= p
            out = x * keep / (1 - p)
            ctx.mask, ctx.p = out != 0, p
            return out

        @staticmethod
        def backward(ctx, grad):
            return grad * ctx.mask / (1 - ctx.p), None

    class MyDropout(nn.Module):

        def __init__(self, p=0.5):
            super().__init__()
            self.p = p

        def forward(self, x):
            return _Drop.apply(x, self.p) if self.training and self.p > 0 else x
