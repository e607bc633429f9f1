- label: wrong
  note: "Against overflow a tensor with a huge element is shrunk as a whole without shrinking eps, which flattens its ordinary rows."
  witness: |
    rms_norm(torch.tensor([[1e7, 1e7], [1., 1.]]), torch.ones(2))  # expected: tensor([[1.0000, 1.0000], [1.0000, 1.0000]])
  code: |
    import torch

    def rms_norm(x, weight, eps=1e-6):
        peak = x.detach().abs().max()
        if peak > 1e5:
            x = x * (1e3 / peak)
        return weight * x * torch.rsqrt(x.square().mean(-1, keepdim=True) + eps)
