- label: wrong
  note: "Skips the scale and shift when gamma is all ones and beta all zeros, so at their usual starting values they get no gradient."
  witness: |
    g, b = torch.ones(2, requires_grad=True), torch.zeros(2, requires_grad=True)
    my_layer_norm(torch.tensor([1.0, 5.0], requires_grad=True), g, b).sum().backward()
    (g.grad, b.grad)
  code: |
    import torch

    def my_layer_norm(x, gamma, beta, eps=1e-5):
        centred = x - x.mean(-1, keepdim=True)
        y = centred * torch.rsqrt(centred.square().mean(-1, keepdim=True) + eps)
        if (gamma == 1).all() and not beta.any():  # identity affine
            return y
        return y * gamma + beta
