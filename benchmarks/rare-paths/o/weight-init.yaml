- label: wrong
  note: "Outlier guard clamps weights to 3 in size, which cuts the tails when n is 1 or 2."
  witness: |
    kaiming_init(torch.zeros(512,1,5,5)).abs().max()  # expected: over 5
  code: |
    import math
    import torch
    def kaiming_init(weight):
        n = weight.shape[1 if weight.ndim > 1 else 0]
        with torch.no_grad():
            weight.normal_(0, math.sqrt(2 / n)).clamp_(-3, 3)
        return weight
