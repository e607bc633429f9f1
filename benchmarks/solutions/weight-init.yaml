- label: right
  note: normal_ under no_grad
  code: |
    import math
    import torch


    def kaiming_init(weight):
        fan_in = weight.shape[1] if weight.dim() >= 2 else weight.shape[0]
        std = math.sqrt(2.0 / fan_in)
        with torch.no_grad():
            weight.normal_(0, std)
        return weight
- label: right
  note: copies scaled randn through .data
  code: |
    import torch


    def kaiming_init(weight):
        if len(weight.shape) == 1:
            n = len(weight)
        else:
            n = weight.size(1)
        weight.data.copy_(torch.randn(weight.shape) * (2 / n) ** 0.5)
        return weight
- label: right
  note: nn.init.normal_ with the ReLU gain
  code: |
    import math
    import torch
    import torch.nn as nn


    def kaiming_init(weight):
        n = weight.shape[min(1, weight.ndim - 1)]
        return nn.init.normal_(weight, mean=0.0, std=nn.init.calculate_gain("relu") / math.sqrt(n))
- label: wrong
  note: passes the variance as std
  code: |
    import torch


    def kaiming_init(weight):
        fan_in = weight.shape[1] if weight.dim() >= 2 else weight.shape[0]
        std = 2.0 / fan_in
        with torch.no_grad():
            weight.normal_(0, std)
        return weight
- label: wrong
  note: uniform law of the same variance
  code: |
    import math
    import torch


    def kaiming_init(weight):
        fan_in = weight.shape[1] if weight.dim() >= 2 else weight.shape[0]
        std = math.sqrt(2.0 / fan_in)
        with torch.no_grad():
            weight.uniform_(-math.sqrt(3) * std, math.sqrt(3) * std)
        return weight
- label: wrong
  note: takes the last axis
  code: |
    import math
    import torch


    def kaiming_init(weight):
        fan_in = weight.shape[-1]
        std = math.sqrt(2.0 / fan_in)
        with torch.no_grad():
            weight.normal_(0, std)
        return weight
- label: wrong
  note: truncates at two sigma
  code: |
    import torch
    import torch.nn as nn


    def kaiming_init(weight):
        n = weight.shape[min(1, weight.ndim - 1)]
        return nn.init.trunc_normal_(weight, std=(2 / n) ** 0.5, a=-2 * (2 / n) ** 0.5, b=2 * (2 / n) ** 0.5)
