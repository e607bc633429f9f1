- label: wrong
  note: "Compares with a small epsilon and not with 0, so a positive element below 1e-12 has slope 0."
  witness: |
    x = torch.tensor([1e-15], requires_grad=True)
    relu(x).sum().backward()
    x.grad  # should be 1
  code: |
    import torch

    EPS = 1e-12  # never compare floats with exactly 0

    def relu(x):
        return torch.where(x > EPS, x, torch.zeros_like(x))
