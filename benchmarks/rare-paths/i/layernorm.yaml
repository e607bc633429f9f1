- label: wrong
  note: "Skips the normalising when every row already has mean 0 and variance 1, which loses the gradient through the statistics."
  witness: |
    x = torch.tensor([-1.0, 1.0], requires_grad=True)
    my_layer_norm(x, torch.ones(2), torch.zeros(2)).sum().backward()
    x.grad  # should be 0
  code: |
    def my_layer_norm(x, gamma, beta, eps=1e-5):
        mean = x.mean(-1, keepdim=True)
        var = (x - mean).square().mean(-1, keepdim=True) + eps
        if mean.abs().max() > 1e-5 or (var - 1).abs().max() > 1e-4:  # not standard yet
            x = (x - mean) / var.sqrt()
        return gamma * x + beta
