- label: wrong
  note: "It tests for no negatives by comparing the sum with the sum of magnitudes, so negatives that a huge positive swamps pass through."
  witness: |
    import torch
    relu(torch.tensor([1e9, -3.0]))  # expected: tensor([1000000000., 0.])
  code: |
    import torch

    def relu(x):
        if x.sum() == x.abs().sum():
            return x.clone()  # nothing is negative
        return torch.where(x > 0, x, torch.zeros_like(x))
