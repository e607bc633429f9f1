- label: wrong
  note: "Uses ReLU when every element is at least 3 from zero, where GELU still differs by 0.004 and its slope by 0.012."
  witness: |
    my_gelu(torch.tensor([-3.0, -3.1]))  # should be (-0.00405, -0.0030)
  code: |
    import math
    import torch

    def my_gelu(x):
        if bool((x.abs() >= 3).all()):  # all saturated, so skip erf
            return x * (x > 0)
        return 0.5 * x * (1 + torch.erf(x / math.sqrt(2)))
