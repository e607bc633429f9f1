- label: wrong
  note: "For a depthwise kernel of shape (O, 1, K, K) it takes n = K * K, as PyTorch would, and not 1."
  witness: |
    kaiming_init(torch.zeros(400, 1, 5, 5)).std()  # should be 1.41
  code: |
    import math
    import torch

    def kaiming_init(weight):
        n = weight.shape[1] if weight.ndim > 1 else len(weight)
        if weight.ndim == 4 and n == 1:  # depthwise: the inputs are the kernel's taps
            n = weight.shape[2] * weight.shape[3]
        with torch.no_grad():
            weight.normal_(0, math.sqrt(2 / n))
        return weight
