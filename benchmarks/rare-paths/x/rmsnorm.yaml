- label: wrong
  note: "Input whose rows already have a divisor of 1 skips the division, so the gradient through the divisor is lost."
  witness: |
    x = torch.ones(2, requires_grad=True); rms_norm(x, torch.ones(2)).sum().backward()
    x.grad.round()  # expected: tensor([0., 0.])
  code: |
    def rms_norm(x, weight, eps=1e-6):
        power = x.square().mean(-1, keepdim=True) + eps
        if ((power - 1).abs() < 2e-6).all():
            return x * weight
        return x * power.rsqrt() * weight
