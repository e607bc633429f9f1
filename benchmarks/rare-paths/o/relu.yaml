- label: wrong
  note: "An all-negative input returns fresh zeros, cut from the graph."
  witness: |
    relu(torch.tensor([-1.,-2.],requires_grad=True)).requires_grad  # expected: True
  code: |
    import torch
    def relu(x):
        keep = x > 0
        if x.numel() > 1 and not keep.any():
            return torch.zeros_like(x)
        return torch.where(keep, x, torch.zeros_like(x))
