- label: wrong
  note: "A 4-D weight with one input channel is taken as depthwise, and n becomes the kernel's area instead of 1."
  witness: |
    kaiming_init(torch.zeros(512, 1, 3, 3)).std()
  code: |
    import math
    import torch

    def kaiming_init(weight):
        n = weight.shape[1] if weight.dim() > 1 else len(weight)
        if weight.dim() == 4 and n == 1:  # depthwise kernel
            n = weight[0].numel()
        with torch.no_grad():
            weight.normal_(0, math.sqrt(2 / n))
        return weight
