- label: wrong
  note: "The mask compares with a small epsilon rather than 0, so positive elements below 1e-7 get no value and no gradient."
  witness: |
    x = torch.tensor([5e-8, 1.0], requires_grad=True); relu(x).sum().backward()
    x.grad  # expected: tensor([1., 1.])
  code: |
    import torch

    def relu(x):
        return torch.where(x > 1e-7, x, torch.zeros_like(x))
