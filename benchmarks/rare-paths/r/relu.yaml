- label: wrong
  note: "The mask is taken from a float16 copy, so positive elements below 3e-8 are zeroed and get no gradient."
  witness: |
    x = torch.tensor([1e-8], requires_grad=True)
    relu(x).sum().backward()
    x.grad  # expected: tensor([1.])
  code: |
    import torch

    def relu(x):
        return torch.where(x.detach().half() > 0, x, torch.zeros_like(x))
