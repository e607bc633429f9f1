- label: wrong
  note: "Skips the affine step when gamma is ones and beta zeros, so they get no gradient."
  witness: |
    my_layer_norm(torch.tensor([1.,2.]),torch.ones(2,requires_grad=True),torch.zeros(2)).requires_grad  # expected: True
  code: |
    def my_layer_norm(x, gamma, beta, eps=1e-5):
        c = x - x.mean(-1, keepdim=True)
        y = c / (c.square().mean(-1, keepdim=True) + eps).sqrt()
        if (gamma == 1).all() and not beta.any():
            return y
        return y * gamma + beta
