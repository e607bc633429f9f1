- label: wrong
  note: "A kernel of shape (O, 1, K, K) is taken for a depthwise convolution, and n becomes K * K instead of 1."
  witness: |
    import torch
    round(kaiming_init(torch.zeros(512, 1, 5, 5)).std().item(), 1)  # right: 1.4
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
