- label: wrong
  note: "The shape is squeezed first, so a matrix with one column takes n from its rows."
  witness: |
    import torch
    torch.manual_seed(0)
    round(kaiming_init(torch.zeros(512, 1)).std().item(), 1)  # expected: 1.4
  code: |
    import math
    import torch

    def kaiming_init(weight):
        shape = weight.squeeze().shape if weight.ndim == 2 and weight.numel() > 1 else weight.shape
        n = shape[1] if len(shape) > 1 else shape[0]
        with torch.no_grad():
            weight.normal_(0, math.sqrt(2 / n))
        return weight
