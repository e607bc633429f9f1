- label: wrong
  note: "Computes only the non-zero elements, so the slope at exactly 0 is 0 and not one half."
  witness: |
    x = torch.tensor([0.0, 1.0], requires_grad=True)
    my_gelu(x).sum().backward()
    x.grad
  code: |
    import math

    import torch


    def my_gelu(x):
        out = torch.zeros_like(x)
        active = x != 0
        v = x[active]
        out[active] = 0.5 * v * (1 + torch.erf(v / math.sqrt(2)))
        return out
- label: right
  note: "Float64 erfc form, with type and emptiness checks."
  code: |
    import math

    import torch


    def my_gelu(x):
        if not torch.is_tensor(x):
            raise TypeError("x must be a tensor")
        if not x.is_floating_point():
            x = x.float()
        if x.numel() == 0:
            return x.clone()
        wide = x.double()
        return (0.5 * wide * torch.erfc(-wide * math.sqrt(0.5))).to(x.dtype)
