- label: wrong
  note: Returns fresh zeros with no graph when nothing is positive, so backward fails.
  witness: |
    relu(torch.tensor([-1.],requires_grad=True)).requires_grad
  code: |
    import torch

    def relu(x):
        keep = x > 0
        if not keep.any():
            return torch.zeros_like(x)
        return torch.where(keep, x, torch.zeros_like(x))
