- label: wrong
  note: "Anything that isclose calls zero is treated as the corner, so a tiny positive input has slope 0."
  witness: |
    x = torch.tensor([5e-9, 1.], requires_grad=True)
    relu(x).sum().backward()
    x.grad  # expected: tensor([1., 1.])
  code: |
    import torch

    def relu(x):
        zero = torch.zeros_like(x)
        return torch.where((x < 0) | torch.isclose(x, zero), zero, x)
