- label: wrong
  note: "The sign is read from x * |x|, which underflows, so positive elements below about 1e-23 give 0 with slope 0."
  witness: |
    x = torch.tensor([1e-25], requires_grad=True); relu(x).sum().backward()
    x.grad  # expected: tensor([1.])
  code: |
    import torch


    def relu(x):
        return torch.where(x * x.abs() > 0, x, torch.zeros_like(x))
