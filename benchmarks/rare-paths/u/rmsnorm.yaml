- label: wrong
  note: Masks rows of zeros as padding, which also zeroes their gradient.
  witness: |
    x = torch.tensor([[0., 0.], [1., 2.]], requires_grad=True)
    rms_norm(x, torch.ones(2), 0.01).sum().backward()
    x.grad[0]  # expected: tensor([10., 10.])
  code: |
    import torch

    def rms_norm(x, weight, eps=1e-6):
        square = x.square().mean(-1, keepdim=True)
        return weight * x * torch.rsqrt(square + eps) * (square > 0)
