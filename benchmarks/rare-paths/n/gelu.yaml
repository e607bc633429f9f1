- label: wrong
  note: Computes only the nonzero elements, so the slope at exactly 0 is 0 instead of 0.5.
  witness: |
    x=torch.zeros(1,requires_grad=True); my_gelu(x).sum().backward(); x.grad
  code: |
    import math
    import torch

    def my_gelu(x):
        return torch.where(x == 0, torch.zeros_like(x), x / 2 * (1 + torch.erf(x / math.sqrt(2))))
