- label: wrong
  note: "Clears the tensor by multiplying by 0, so a NaN or an infinity that it held survives as NaN."
  witness: |
    kaiming_init(torch.full((2, 2), float('inf')))
  code: |
    import math
    import torch

    def kaiming_init(weight):
        n = weight.shape[1] if weight.ndim > 1 else weight.shape[0]
        with torch.no_grad():
            weight.mul_(0).add_(torch.randn(weight.shape), alpha=math.sqrt(2 / n))
        return weight
