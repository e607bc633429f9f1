- label: wrong
  note: "Rows of zeros get a factor of 0, so their gradient is 0 rather than weight / sqrt(eps)."
  witness: |
    x = torch.zeros(2, requires_grad=True)
    rms_norm(x, torch.ones(2), 0.01).sum().backward()
    x.grad  # expected: tensor([10., 10.])
  code: |
    import torch

    def rms_norm(x, weight, eps=1e-6):
        ms = x.square().mean(-1, keepdim=True)
        factor = torch.rsqrt(ms + eps)
        return weight * x * torch.where(ms > 0, factor, torch.zeros_like(factor))
