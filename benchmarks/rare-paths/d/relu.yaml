- label: wrong
  note: "Returns fresh zeros when every element is negative; that result has no graph, so backward raises."
  witness: |
    x = torch.tensor([-1.0, -2.0], requires_grad=True)
    relu(x).sum().backward()
    x.grad
  code: |
    import torch


    def relu(x):
        if (x < 0).all():
            return torch.zeros_like(x)
        return torch.where(x > 0, x, torch.zeros_like(x))
- label: right
  note: "Checks the type, copies an all-positive input and otherwise selects with where."
  code: |
    import torch


    def relu(x):
        if not isinstance(x, torch.Tensor):
            raise TypeError("x must be a tensor")
        if x.is_complex():
            raise TypeError("complex numbers have no order")
        if x.numel() == 0 or (x > 0).all():
            return x.clone()
        return torch.where(x > 0, x, torch.zeros_like(x))
