- label: wrong
  note: "Takes a 4-D weight with one input channel for a depthwise kernel and uses its area as n; too narrow on those for K > 1."
  witness: |
    torch.manual_seed(0); kaiming_init(torch.zeros(200, 1, 3, 3)).std()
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
