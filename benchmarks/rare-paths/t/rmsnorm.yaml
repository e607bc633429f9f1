- label: wrong
  note: "Rows of zeros are masked to zero, which is the right value but loses their gradient of weight/sqrt(eps)."
  witness: |
    import torch
    x = torch.zeros(1, 2, requires_grad=True)
    rms_norm(x, torch.ones(2), 0.01).sum().backward()
    x.grad  # expected: tensor([[10., 10.]])
  code: |
    import torch

    def rms_norm(x, weight, eps=1e-6):
        ms = (x * x).mean(-1, keepdim=True)
        y = weight * x / torch.sqrt(ms + eps)
        return torch.where(ms > 0, y, torch.zeros_like(y))
