- label: wrong
  note: "Caps the standard deviation at 1; for a fan-in of 1 it should be 1.41."
  witness: |
    kaiming_init(torch.zeros(512, 1, 5, 5)).std()
  code: |
    import math
    import torch

    def kaiming_init(weight):
        n = weight.shape[1] if weight.ndim > 1 else len(weight)
        std = min(1.0, math.sqrt(2 / n))  # never amplify
        with torch.no_grad():
            weight.normal_(0, std)
        return weight
