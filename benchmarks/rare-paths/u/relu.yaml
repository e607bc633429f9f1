- label: wrong
  note: Treats a tensor whose largest element is below 1e-12 as dead, so tiny positive elements lose their value and gradient.
  witness: |
    x = torch.tensor([1e-13, -1.], requires_grad=True)
    relu(x).sum().backward()
    x.grad  # expected: tensor([1., 0.])
  code: |
    import torch

    def relu(x):
        if x.max() < 1e-12:
            return x * 0
        return torch.where(x > 0, x, torch.zeros_like(x))
