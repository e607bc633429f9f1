- label: wrong
  note: "Returns a copy of an all-zero input; the slope is then 1 instead of 0.5."
  witness: |
    x = torch.zeros(3, requires_grad=True)
    my_gelu(x).sum().backward()
    x.grad
  code: |
    import math

    import torch


    def my_gelu(x):
        if not x.any():
            return x.clone()
        return 0.5 * x * (1 + torch.erf(x / math.sqrt(2)))
- label: right
  note: "Checks the type, promotes non-float and half inputs, and uses the exact erf form."
  code: |
    import math

    import torch

    _ROOT_HALF = math.sqrt(0.5)


    def my_gelu(x):
        if not torch.is_tensor(x):
            raise TypeError("x must be a tensor")
        if not x.is_floating_point():
            x = x.float()
        if x.numel() == 0:
            return x.clone()
        if x.dtype in (torch.float16, torch.bfloat16):
            return my_gelu(x.float()).to(x.dtype)
        wide = x.double()
        out = (wide * 0.5 * (1 + torch.erf(wide * _ROOT_HALF))).to(x.dtype)
        assert out.shape == x.shape
        return out
