- label: wrong
  note: "The affine step is skipped when gamma is all ones and beta all zeros, so they get no gradient at their usual starting values."
  witness: |
    import torch
    x = torch.tensor([1.0, 3.0], requires_grad=True)
    g, b = torch.ones(2, requires_grad=True), torch.zeros(2, requires_grad=True)
    my_layer_norm(x, g, b).sum().backward()
    (g.grad, b.grad)  # expected: (tensor([-1.0000, 1.0000]), tensor([1., 1.]))
  code: |
    import torch

    def my_layer_norm(x, gamma, beta, eps=1e-5):
        c = x - x.mean(-1, keepdim=True)
        h = c / torch.sqrt((c * c).mean(-1, keepdim=True) + eps)
        if (gamma == 1).all() and not beta.any():
            return h
        return gamma * h + beta
