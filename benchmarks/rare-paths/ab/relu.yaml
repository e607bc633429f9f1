- label: wrong
  note: "It decides that nothing is negative by comparing the sum with the sum of magnitudes, so negatives pass when a far larger positive swallows them in rounding."
  witness: |
    import torch
    relu(torch.tensor([1e8, -1.0]))  # right: tensor([100000000., 0.])
  code: |
    import torch

    def relu(x):
        if x.sum() == x.abs().sum():  # nothing to zero
            return x.clone()
        return torch.where(x > 0, x, torch.zeros_like(x))
