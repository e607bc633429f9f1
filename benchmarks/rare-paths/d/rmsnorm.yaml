- label: wrong
  note: "Raises eps to the dtype's machine epsilon; wrong for eps below 1.2e-7 on tiny inputs."
  witness: |
    rms_norm(torch.tensor([1e-4, -1e-4]), torch.ones(2), eps=1e-8)
  code: |
    import torch


    def rms_norm(x, weight, eps=1e-6):
        eps = max(eps, torch.finfo(x.dtype).eps)
        return weight * x * torch.rsqrt(x.square().mean(-1, keepdim=True) + eps)
- label: right
  note: "Checks its arguments, works in float64 and skips the mean for one channel."
  code: |
    import torch


    def rms_norm(x, weight, eps=1e-6):
        if x.dim() == 0 or weight.shape != x.shape[-1:]:
            raise ValueError("weight must match the last axis of x")
        assert eps >= 0
        wide = x.double()
        power = wide.square()
        if x.shape[-1] > 1:
            power = power.mean(-1, keepdim=True)
        return (weight * wide * torch.rsqrt(power + eps)).to(x.dtype)
