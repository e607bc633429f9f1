- label: wrong
  note: "Takes a 4-D weight with one input channel as depthwise, and uses the kernel's area for n in place of 1."
  witness: |
    kaiming_init(torch.zeros(500, 1, 3, 3)).std()
  code: |
    import math
    import torch

    def kaiming_init(weight):
        n = weight.shape[1] if weight.ndim > 1 else len(weight)
        if weight.ndim == 4 and n == 1:
            n = weight.shape[2] * weight.shape[3]
        with torch.no_grad():
            weight.normal_(0, math.sqrt(2 / n))
        return weight
