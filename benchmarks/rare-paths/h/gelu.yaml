- label: wrong
  note: "Clamps the input to float16's range; above 65504 the value sticks and the gradient is 0."
  witness: |
    my_gelu(torch.tensor([1e6]))
  code: |
    import math
    import torch

    LIMIT = torch.finfo(torch.float16).max

    def my_gelu(x):
        x = x.clamp(-LIMIT, LIMIT)  # avoids inf * 0 under mixed precision
        return 0.5 * x * (1 + torch.erf(x * math.sqrt(0.5)))
