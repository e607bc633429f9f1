- label: wrong
  note: "Passes x through when its first 32 elements are positive, without looking at the rest."
  witness: |
    relu(torch.linspace(4, -1, 50))
  code: |
    import torch


    def relu(x):
        if (x.reshape(-1)[:32] > 0).all():
            return x.clone()
        return torch.where(x > 0, x, torch.zeros_like(x))
- label: right
  note: "A where, with a copy when every element is positive."
  code: |
    import torch


    def relu(x):
        if not torch.is_tensor(x):
            raise TypeError("x must be a tensor")
        if x.is_complex():
            raise TypeError("complex numbers have no order")
        off = x <= 0
        if x.numel() == 0 or not off.any():
            return x.clone()
        return torch.where(off, torch.zeros_like(x), x)
