- label: wrong
  note: "Skips the affine step when gamma is all ones and beta all zeros, so neither gets a gradient."
  witness: |
    x = torch.tensor([[1.0, 2.0, 4.0]], requires_grad=True)
    g = torch.ones(3, requires_grad=True)
    b = torch.zeros(3, requires_grad=True)
    my_layer_norm(x, g, b).sum().backward()
    (g.grad, b.grad)
  code: |
    import torch


    def my_layer_norm(x, gamma, beta, eps=1e-5):
        centred = x - x.mean(-1, keepdim=True)
        y = centred / torch.sqrt(centred.square().mean(-1, keepdim=True) + eps)
        if (gamma == 1).all() and (beta == 0).all():
            return y
        return gamma * y + beta
- label: right
  note: "Float64 statistics, skipping an identity affine step only when it needs no gradient."
  code: |
    import torch


    def my_layer_norm(x, gamma, beta, eps=1e-5):
        if x.dim() < 1 or gamma.shape != x.shape[-1:] or beta.shape != gamma.shape:
            raise ValueError("gamma and beta must match the last axis of x")
        assert eps > 0
        wide = x.double()
        centred = wide - wide.mean(-1, keepdim=True)
        y = centred * torch.rsqrt(centred.square().mean(-1, keepdim=True) + eps)
        if gamma.requires_grad or (gamma != 1).any():
            y = y * gamma
        if beta.requires_grad or beta.any():
            y = y + beta
        return y.to(x.dtype)
