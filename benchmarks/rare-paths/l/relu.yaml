- label: wrong
  note: "Compares with 1e-12 in place of 0, so tiny positive elements give 0 and have slope 0."
  witness: |
    x = torch.tensor([1e-15, 1.0], requires_grad=True)
    relu(x).sum().backward()
    x.grad
  code: |
    import torch

    EPS = 1e-12

    def relu(x):
        return torch.where(x > EPS, x, torch.zeros_like(x))
