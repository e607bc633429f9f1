- label: wrong
  note: "Sets the factor of an all-zero vector to 0; the result is right, but that vector's gradient is 0 instead of weight / sqrt(eps)."
  witness: |
    x = torch.zeros(3, requires_grad=True); rms_norm(x, torch.ones(3), 0.01).sum().backward(); x.grad
  code: |
    import torch


    def rms_norm(x, weight, eps=1e-6):
        power = x.square().mean(-1, keepdim=True)
        return weight * x * torch.where(power > 0, torch.rsqrt(power + eps), 0.0)
