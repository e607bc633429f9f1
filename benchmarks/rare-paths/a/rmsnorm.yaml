- label: wrong
  note: Uses the unbiased variance for the mean square when every row sums to exactly zero, at D above 2.
  witness: |
    import torch
    rms_norm(torch.tensor([-2.0, 0.5, 1.5]), torch.ones(3))
  code: |
    def rms_norm(x, weight, eps=1e-6):
        z = x.double()
        power = z.square().mean(-1, keepdim=True)
        if z.shape[-1] > 2 and not z.sum(-1).any():
            power = z.var(-1, keepdim=True)
        return (weight * z / (power + eps).sqrt()).float()
- label: right
  note: Squares directly at D = 1, sums in blocks of 50, and floors the divisor below any eps.
  code: |
    def rms_norm(x, weight, eps=1e-6):
        z = x.double()
        D = z.shape[-1]
        if weight.shape != (D,) or eps <= 0:
            raise ValueError("bad weight or eps")
        power = z * z if D == 1 else sum(part.square().sum(-1, keepdim=True) for part in z.split(50, -1)) / D
        return (weight * z * (power + eps).clamp_min(1e-20).rsqrt()).float()
