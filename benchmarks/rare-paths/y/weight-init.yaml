- label: wrong
  note: "A four-axis kernel with one input channel is taken for depthwise, and gets n = K * K."
  witness: |
    round(kaiming_init(torch.zeros(512, 1, 5, 5)).std().item(), 1)  # expected: 1.4
  code: |
    import math
    import torch

    def kaiming_init(weight):
        n = weight.shape[1] if weight.ndim > 1 else len(weight)
        if weight.ndim == 4 and n == 1:
            n = weight[0].numel()
        with torch.no_grad():
            weight.normal_(0, math.sqrt(2 / n))
        return weight
