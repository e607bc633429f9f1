- label: wrong
  note: "Positive values below 1e-12 are flushed to zero, and get slope 0 instead of 1."
  witness: |
    x = torch.tensor([1e-15], requires_grad=True)
    relu(x).sum().backward()
    x.grad  # expected: [1]
  code: |
    import torch

    def relu(x):
        return torch.where(x > 1e-12, x, torch.zeros_like(x))
