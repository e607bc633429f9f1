- label: wrong
  note: Overwrites by multiplying by zero and adding, so NaN or inf held before (as in torch.empty) survives.
  witness: |
    kaiming_init(torch.full((2,2),float('nan')))
  code: |
    import math
    import torch

    def kaiming_init(weight):
        n = weight.shape[1 if weight.ndim > 1 else 0]
        with torch.no_grad():
            weight.mul_(0).add_(torch.randn(weight.shape) * math.sqrt(2 / n))
        return weight
