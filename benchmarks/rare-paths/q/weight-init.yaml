- label: wrong
  note: "A weight with one output row is treated as a vector, so a single kernel uses all its elements as n."
  witness: |
    round(kaiming_init(torch.zeros(1, 200, 5, 5)).std().item(), 2)  # expected: 0.1
  code: |
    import math
    import torch

    def kaiming_init(weight):
        n = weight.numel() if weight.dim() == 1 or len(weight) == 1 else weight.shape[1]
        with torch.no_grad():
            weight.normal_(0, math.sqrt(2 / n))
        return weight
