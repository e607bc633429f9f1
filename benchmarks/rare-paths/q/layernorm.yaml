- label: wrong
  note: "Input that is already standardised skips the normalisation, so no gradient flows through the mean and variance."
  witness: |
    x = torch.tensor([-1., 1., -1., 1.], requires_grad=True)
    my_layer_norm(x, torch.ones(4), torch.zeros(4)).sum().backward()
    x.grad  # expected: tensor([0., 0., 0., 0.])
  code: |
    def my_layer_norm(x, gamma, beta, eps=1e-5):
        mean = x.mean(-1, keepdim=True)
        var = (x - mean).square().mean(-1, keepdim=True)
        if mean.abs().max() < 1e-6 and (var + eps - 1).abs().max() < 2e-5:
            return gamma * x + beta
        return gamma * (x - mean) / (var + eps).sqrt() + beta
