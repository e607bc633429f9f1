- label: wrong
  note: "Input that already has mean 0 and variance 1 is not normalised again, which loses eps and the gradient through the statistics."
  witness: |
    import torch
    x = torch.tensor([-1.0, 1.0], requires_grad=True)
    my_layer_norm(x, torch.ones(2), torch.zeros(2)).sum().backward()
    x.grad.tolist()  # right: [0.0, 0.0]
  code: |
    import torch

    def my_layer_norm(x, gamma, beta, eps=1e-5):
        mean = x.mean(-1, keepdim=True)
        var = (x - mean).square().mean(-1, keepdim=True)
        if mean.abs().max() < 1e-5 and (var - 1).abs().max() < 1e-4:
            return gamma * x + beta
        return gamma * (x - mean) / torch.sqrt(var + eps) + beta
