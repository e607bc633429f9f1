- label: wrong
  note: "Rows of zeros are masked out, so their gradient is 0 instead of weight over the root of eps."
  witness: |
    x = torch.zeros(2, requires_grad=True)
    rms_norm(x, torch.ones(2), 0.01).sum().backward()
    x.grad  # expected: [10, 10]
  code: |
    import torch

    def rms_norm(x, weight, eps=1e-6):
        square = (x * x).mean(-1, keepdim=True)
        return weight * x * torch.where(square > 0, torch.rsqrt(square + eps), 0.0)
