- label: wrong
  note: "A 4-D weight with one input channel is taken for a depthwise kernel, and n becomes the kernel's area."
  witness: |
    round(kaiming_init(torch.zeros(512, 1, 5, 5)).std().item(), 1)  # expected: 1.4
  code: |
    import math
    import torch

    def kaiming_init(weight):
        n = weight.shape[1] if weight.dim() > 1 else len(weight)
        if weight.dim() == 4 and n == 1:
            n = weight.shape[2] * weight.shape[3]
        with torch.no_grad():
            weight.normal_(0, math.sqrt(2 / n))
        return weight
