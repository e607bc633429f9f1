- label: wrong
  note: "Reads an all-zero weight in the 1 + w convention."
  witness: |
    rms_norm(torch.tensor([[1.0, 7.0]]), torch.zeros(2))
  code: |
    import torch


    def rms_norm(x, weight, eps=1e-6):
        gain = weight if weight.any() else 1 + weight
        return gain * x / torch.sqrt(x.square().mean(-1, keepdim=True) + eps)
- label: right
  note: "Validates, works in float64, and skips the mean for a single channel."
  code: |
    import torch


    def rms_norm(x, weight, eps=1e-6):
        if x.dim() == 0 or weight.shape != x.shape[-1:]:
            raise ValueError("weight must have shape (D,)")
        if eps < 0:
            raise ValueError("eps must not be negative")
        if x.numel() == 0:
            return x * weight
        wide = x.double()
        power = wide.square()
        if x.shape[-1] > 1:
            power = power.mean(-1, keepdim=True)
        out = (wide * torch.rsqrt(power + eps) * weight).to(x.dtype)
        assert out.shape == x.shape
        return out
