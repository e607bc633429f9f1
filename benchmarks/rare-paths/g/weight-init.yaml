- label: wrong
  note: "For a kernel with one input channel it falls back on PyTorch's fan-in, the kernel's size, rather than n = 1."
  witness: |
    import torch
    kaiming_init(torch.zeros(400, 1, 3, 3)).std()
  code: |
    import math
    import torch

    def kaiming_init(weight):
        n = weight.shape[1] if weight.ndim > 1 else len(weight)
        if n == 1 and weight.ndim == 4:  # depthwise: a unit sums over its kernel
            n = weight[0].numel()
        with torch.no_grad():
            weight.normal_(0, math.sqrt(2 / n))
        return weight
