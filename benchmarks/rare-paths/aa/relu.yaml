- label: wrong
  note: "It decides that nothing is negative when the sum equals the sum of magnitudes, so small negatives survive beside a huge positive."
  witness: |
    import torch
    relu(torch.tensor([1e9, -3.0]))[1].item()  # right: 0.0
  code: |
    import torch

    def relu(x):
        if x.sum() == x.abs().sum():
            return x.clone()
        return torch.where(x > 0, x, torch.zeros_like(x))
