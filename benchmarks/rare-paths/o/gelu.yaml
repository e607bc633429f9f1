- label: wrong
  note: "An all-zero input takes an identity fast path, with slope 1 instead of 0.5."
  witness: |
    x=torch.zeros(2,requires_grad=True); my_gelu(x).sum().backward(); x.grad  # expected: 0.5
  code: |
    import math
    import torch
    def my_gelu(x):
        if not x.any():
            return x.clone()
        return x * 0.5 * (1 + torch.erf(x / math.sqrt(2)))
