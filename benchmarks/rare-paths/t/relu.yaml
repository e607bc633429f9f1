- label: wrong
  note: "The absolute value is taken as the root of the square, which underflows for tiny elements and halves them."
  witness: |
    import torch
    relu(torch.tensor([-1e-25, 1e-25]))  # expected: tensor([0.0000e+00, 1.0000e-25])
  code: |
    import torch

    def relu(x):
        sq = x * x
        ok = sq > 0
        size = torch.where(ok, torch.where(ok, sq, torch.ones_like(x)).sqrt(), torch.zeros_like(x))
        return (x + size) / 2
