- label: wrong
  note: "Skips the normalisation when every vector already has mean 0 and variance 1; the gradient, and the value at a large eps, are then wrong."
  witness: |
    my_layer_norm(torch.tensor([[-1.0, 1.0]]), torch.ones(2), torch.zeros(2), eps=0.1)
  code: |
    import torch


    def my_layer_norm(x, gamma, beta, eps=1e-5):
        mean = x.mean(-1, keepdim=True)
        var = (x - mean).square().mean(-1, keepdim=True)
        if mean.abs().max() < 1e-5 and (var - 1).abs().max() < 1e-4:
            return gamma * x + beta
        return gamma * (x - mean) / torch.sqrt(var + eps) + beta
