- label: wrong
  note: "The old values are cleared by multiplying by zero, so a NaN or an infinity that was there stays as NaN."
  witness: |
    bool(kaiming_init(torch.full((4, 4), float("nan"))).isfinite().all())  # expected: True
  code: |
    import math
    import torch

    def kaiming_init(weight):
        n = weight.shape[1] if weight.ndim > 1 else len(weight)
        with torch.no_grad():
            weight.mul_(0).add_(torch.randn(weight.shape), alpha=math.sqrt(2 / n))
        return weight
