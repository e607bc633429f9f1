- label: wrong
  note: "The affine step is skipped when gamma is all ones and beta all zeros, so they get no gradient at their usual starting values."
  witness: |
    x = torch.tensor([1., 3.], requires_grad=True); g = torch.ones(2, requires_grad=True); b = torch.zeros(2, requires_grad=True)
    my_layer_norm(x, g, b).sum().backward()
    b.grad  # expected: tensor([1., 1.])
  code: |
    def my_layer_norm(x, gamma, beta, eps=1e-5):
        centred = x - x.mean(-1, keepdim=True)
        y = centred / (centred.square().mean(-1, keepdim=True) + eps).sqrt()
        if (gamma == 1).all() and not beta.any():
            return y
        return gamma * y + beta
