- label: wrong
  note: Takes a leading axis of 1 on a kernel for a batch axis, so with one output channel n comes from the wrong axis.
  witness: |
    round(kaiming_init(torch.zeros(1, 200, 5, 5)).std().item(), 1)  # expected: 0.1
  code: |
    import math
    import torch

    def kaiming_init(weight):
        shape = weight.shape
        if len(shape) > 2 and shape[0] == 1:
            shape = shape[1:]
        n = shape[1] if len(shape) > 1 else shape[0]
        with torch.no_grad():
            weight.copy_(torch.randn(weight.shape) * math.sqrt(2 / n))
        return weight
