- label: wrong
  note: "Reads an all-zero weight as the 1 + w convention."
  witness: |
    rms_norm(torch.tensor([[1.0, 7.0]]), torch.zeros(2))
  code: |
    import torch


    def rms_norm(x, weight, eps=1e-6):
        gain = weight if weight.any() else 1 + weight
        return gain * x * torch.rsqrt(x.square().mean(-1, keepdim=True) + eps)
- label: right
  note: "Float64 arithmetic, with shape checks and no reduction at D = 1."
  code: |
    def rms_norm(x, weight, eps=1e-6):
        if x.dim() < 1 or weight.shape != x.shape[-1:]:
            raise ValueError("weight must match the last axis of x")
        assert eps > 0
        wide = x.double()
        power = wide * wide
        if x.shape[-1] > 1:
            power = power.mean(-1, keepdim=True)
        return (weight * wide / (power + eps).sqrt()).to(x.dtype)
