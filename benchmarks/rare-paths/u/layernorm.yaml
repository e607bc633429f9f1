- label: wrong
  note: Skips the affine step when gamma is all ones and beta all zeros, so they get no gradient at their usual start.
  witness: |
    import torch
    g, b = torch.ones(2, requires_grad=True), torch.zeros(2, requires_grad=True)
    my_layer_norm(torch.tensor([1., 3.], requires_grad=True), g, b).sum().backward()
    b.grad  # expected: tensor([1., 1.])
  code: |
    def my_layer_norm(x, gamma, beta, eps=1e-5):
        c = x - x.mean(-1, keepdim=True)
        y = c / (c.square().mean(-1, keepdim=True) + eps).sqrt()
        if (gamma == 1).all() and not beta.any():
            return y
        return gamma * y + beta
