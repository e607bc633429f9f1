- label: wrong
  note: "Skips the affine step when gamma is all ones and beta all zeros, so freshly initialised ones get no gradient."
  witness: |
    import torch
    x, gamma = torch.tensor([1.0, 3.0], requires_grad=True), torch.ones(2, requires_grad=True)
    my_layer_norm(x, gamma, torch.zeros(2)).sum().backward()
    gamma.grad
  code: |
    import torch

    def my_layer_norm(x, gamma, beta, eps=1e-5):
        centred = x - x.mean(-1, keepdim=True)
        normed = centred / torch.sqrt(centred.square().mean(-1, keepdim=True) + eps)
        if (gamma == 1).all() and not beta.any():  # like elementwise_affine=False
            return normed
        return gamma * normed + beta
