- label: wrong
  note: "An input that already has mean 0 and variance 1 skips the normalisation, which loses eps and the gradient through the statistics."
  witness: |
    my_layer_norm(torch.tensor([-1., 1.]), torch.ones(2), torch.zeros(2), 0.1)  # expected: [-0.953463, 0.953463]
  code: |
    def my_layer_norm(x, gamma, beta, eps=1e-5):
        mean = x.mean(-1, keepdim=True)
        var = (x - mean).square().mean(-1, keepdim=True)
        if mean.abs().max() > 1e-4 or (var - 1).abs().max() > 1e-4:
            x = (x - mean) / (var + eps).sqrt()
        return gamma * x + beta
