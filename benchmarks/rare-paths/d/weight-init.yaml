- label: wrong
  note: "Ignores axes of size 1 when it looks for the fan-in; wrong for shapes such as (O, 1) or (O, 1, K, K)."
  witness: |
    torch.manual_seed(0)
    kaiming_init(torch.zeros(256, 1, 5, 5)).std()
  code: |
    import math

    import torch


    def kaiming_init(weight):
        shape = weight.squeeze().shape or (1,)
        n = shape[1] if len(shape) > 1 else shape[0]
        with torch.no_grad():
            weight.normal_(0.0, math.sqrt(2 / n))
        return weight
- label: right
  note: "Checks the tensor, returns an empty one untouched and fills in place without recording."
  code: |
    import math

    import torch


    def kaiming_init(weight):
        if not weight.is_floating_point():
            raise TypeError("weight must hold floats")
        if weight.dim() == 0:
            raise ValueError("a scalar has no fan-in")
        if weight.numel() == 0:
            return weight
        shape = weight.shape
        n = shape[1] if len(shape) > 1 else shape[0]
        with torch.no_grad():
            weight.normal_(0.0, math.sqrt(2 / n))
        return weight
