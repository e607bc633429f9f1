- label: right
  note: "Length-one shortcut and in-place path without gradients, shift skipped for small logits, denominator guard."
  code: |
    import torch

    def my_softmax(x, dim=-1):
        if not -x.dim() <= dim < x.dim():
            raise IndexError("dim out of range")
        dim %= x.dim()
        if not (x.requires_grad and torch.is_grad_enabled()):
            if x.shape[dim] == 1:
                return torch.ones_like(x)
            e = (x - x.amax(dim, keepdim=True)).exp_()
            return e.div_(e.sum(dim, keepdim=True))
        if x.detach().abs().max() > 10:
            x = x - x.detach().amax(dim, keepdim=True)
        e = x.exp()
        return e / e.sum(dim, keepdim=True).clamp_min(torch.finfo(e.dtype).tiny)
