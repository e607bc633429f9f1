- label: wrong
  note: "The product is skipped when weight is all ones, so a freshly initialised weight gets no gradient."
  witness: |
    w = torch.ones(2, requires_grad=True)
    rms_norm(torch.tensor([1.0, 7.0], requires_grad=True), w).sum().backward()
    w.grad
  code: |
    import torch

    def rms_norm(x, weight, eps=1e-6):
        normed = x * torch.rsqrt(x.square().mean(-1, keepdim=True) + eps)
        if (weight == 1).all():
            return normed
        return normed * weight
