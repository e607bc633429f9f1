- label: wrong
  note: "Zero rows are masked, so their gradient is 0 instead of w/sqrt(eps)."
  witness: |
    x=torch.zeros(2,requires_grad=True); rms_norm(x,torch.ones(2)).sum().backward(); x.grad  # expected: 1000
  code: |
    import torch
    def rms_norm(x, weight, eps=1e-6):
        ms = x.square().mean(-1, keepdim=True)
        return x * torch.where(ms > 0, (ms + eps).rsqrt(), 0.0) * weight
