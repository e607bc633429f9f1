- label: wrong
  note: All-zero rows are masked to zero as padding, which loses their gradient of weight / sqrt(eps).
  witness: |
    x = torch.zeros(2, requires_grad=True); rms_norm(x, torch.ones(2), 0.01).sum().backward()
    x.grad  # expected: tensor([10., 10.])
  code: |
    import torch
    def rms_norm(x, weight, eps=1e-6):
        y = weight * x * torch.rsqrt(x.square().mean(-1, keepdim=True) + eps)
        return y * (x != 0).any(-1, keepdim=True)
