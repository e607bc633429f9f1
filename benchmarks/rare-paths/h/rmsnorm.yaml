- label: wrong
  note: "Skips the division when every row already has RMS 1, which loses eps and the gradient through the divisor."
  witness: |
    x = torch.tensor([1.0, 1.0], requires_grad=True)
    rms_norm(x, torch.ones(2)).sum().backward()
    x.grad
  code: |
    import torch

    def rms_norm(x, weight, eps=1e-6):
        ms = x.square().mean(-1, keepdim=True)
        if ((ms - 1).abs() < 1e-4).all():  # normalised already
            return x * weight
        return x * torch.rsqrt(ms + eps) * weight
