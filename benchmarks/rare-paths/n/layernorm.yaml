- label: wrong
  note: Skips the affine step when gamma is ones and beta zeros, so they get no gradient at their usual start.
  witness: |
    g=torch.ones(3,requires_grad=True); my_layer_norm(torch.randn(3,requires_grad=True),g,torch.zeros(3)).sum().backward(); g.grad
  code: |2

    def my_layer_norm(x, gamma, beta, eps=1e-5):
        c = x - x.mean(-1, keepdim=True)
        y = c / (c.square().mean(-1, keepdim=True) + eps).sqrt()
        if (gamma == 1).all() and not beta.any():
            return y
        return gamma * y + beta
