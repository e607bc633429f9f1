- label: wrong
  note: "Input whose rows already have mean 0 and variance 1 skips the normalisation, which ignores eps and the gradient through the statistics."
  witness: |
    import torch
    x = torch.tensor([-1.0, 1.0, -1.0, 1.0], requires_grad=True)
    my_layer_norm(x, torch.ones(4), torch.zeros(4))[0].backward()
    x.grad  # right: tensor([ 5.0000e-01, -2.5034e-06, -4.9999e-01, -2.5034e-06])
  code: |
    import torch

    def my_layer_norm(x, gamma, beta, eps=1e-5):
        mean = x.mean(-1, keepdim=True)
        var = (x - mean).square().mean(-1, keepdim=True)
        if (mean.abs() < 1e-5).all() and ((var - 1).abs() < 1e-4).all():  # normalised already
            return gamma * x + beta
        return gamma * (x - mean) / torch.sqrt(var + eps) + beta
