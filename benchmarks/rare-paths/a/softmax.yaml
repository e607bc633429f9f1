- label: wrong
  note: Returns exp(x) for slices that are already log-probabilities; the values are right but the gradient is not.
  witness: |
    import torch
    x = torch.tensor([0.5, 0.3, 0.2]).log().requires_grad_()
    my_softmax(x)[0].backward()
    x.grad
  code: |
    def my_softmax(x, dim=-1):
        if x.shape[dim] > 2 and x.max() < -0.05 and (x.exp().sum(dim) - 1).abs().max() < 1e-6:
            return x.exp()
        e = (x - x.detach().amax(dim, keepdim=True)).exp()
        return e / e.sum(dim, keepdim=True)
- label: wrong
  note: Treats the half-precision minimum, -65504, as a mask, even among logits as low.
  witness: |
    import torch
    my_softmax(torch.tensor([-65504.0, -65505.0]))
  code: |
    import math

    import torch


    def my_softmax(x, dim=-1):
        x = x.masked_fill(x == torch.finfo(torch.float16).min, -math.inf)
        e = (x - x.detach().amax(dim, keepdim=True)).exp()
        return e / e.sum(dim, keepdim=True)
- label: right
  note: Handles slices of one, floors shifted logits at -120, and floors the sum below its minimum.
  code: |
    import torch


    def my_softmax(x, dim=-1):
        if not -x.ndim <= dim < x.ndim:
            raise IndexError("dim out of range")
        if x.shape[dim] == 1:
            return x * 0 + 1
        z = x - x.detach().amax(dim, keepdim=True)
        e = torch.where(z < -110, torch.zeros_like(z), z.clamp_min(-120).exp())
        return e / e.sum(dim, keepdim=True).clamp_min(1e-12)
