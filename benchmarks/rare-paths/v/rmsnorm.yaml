- label: wrong
  note: "A weight of all ones is skipped as a no-op, so it gets no gradient."
  witness: |
    w = torch.ones(2, requires_grad=True); rms_norm(torch.tensor([1., 7.], requires_grad=True), w).sum().backward()
    w.grad  # expected: tensor([0.2000, 1.4000])
  code: |
    import torch

    def rms_norm(x, weight, eps=1e-6):
        y = x * (x.square().mean(-1, keepdim=True) + eps).rsqrt()
        if (weight == 1).all():
            return y
        return y * weight
