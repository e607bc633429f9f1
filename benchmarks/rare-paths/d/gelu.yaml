- label: wrong
  note: "Writes GELU as ReLU less a symmetric correction; the slope at exactly 0 is 0 instead of a half."
  witness: |
    x = torch.tensor([0.0, 1.0], requires_grad=True)
    my_gelu(x).sum().backward()
    x.grad
  code: |
    import math

    import torch


    def my_gelu(x):
        size = x.abs()
        return torch.relu(x) - size * 0.5 * torch.erfc(size / math.sqrt(2))
- label: right
  note: "Uses erfc for an accurate left tail, with type checks and a dead half-precision branch."
  code: |
    import math

    import torch


    def my_gelu(x):
        if not isinstance(x, torch.Tensor):
            raise TypeError("x must be a tensor")
        if x.dtype in (torch.float16, torch.bfloat16):
            return my_gelu(x.float()).to(x.dtype)
        if x.numel() == 0:
            return x.clone()
        return x * (0.5 * torch.erfc(-x / math.sqrt(2)))
