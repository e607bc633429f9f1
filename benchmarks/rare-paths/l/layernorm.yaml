- label: wrong
  note: "Skips normalising an input that already has mean 0 and variance 1, which ignores eps and gives the wrong gradient."
  witness: |
    my_layer_norm(torch.tensor([-1.0, 1.0]), torch.ones(2), torch.zeros(2), eps=0.1)
  code: |
    import torch

    def my_layer_norm(x, gamma, beta, eps=1e-5):
        mean = x.mean(-1, keepdim=True)
        var = (x - mean).square().mean(-1, keepdim=True)
        if (mean.abs() < 1e-5).all() and ((var - 1).abs() < 1e-4).all():
            return gamma * x + beta
        return gamma * (x - mean) / torch.sqrt(var + eps) + beta
