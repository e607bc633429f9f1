- label: wrong
  note: "Positive values below float32's epsilon count as zero, so their slope is 0 rather than 1."
  witness: |
    x = torch.tensor([1e-8, 1.0], requires_grad=True)
    relu(x).sum().backward()
    x.grad
  code: |
    import torch

    def relu(x):
        positive = x > torch.finfo(x.dtype).eps
        return torch.where(positive, x, torch.zeros_like(x))
