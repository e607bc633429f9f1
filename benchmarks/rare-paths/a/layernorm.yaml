- label: wrong
  note: Skips the normalisation of an input that is already standardised, so eps and the gradient through the statistics are lost.
  witness: |
    import torch
    x = torch.tensor([1.0, -1.0, 1.0, -1.0], requires_grad=True)
    my_layer_norm(x, torch.ones(4), torch.zeros(4), 0.1).sum().backward()
    x.grad
  code: |
    def my_layer_norm(x, gamma, beta, eps=1e-5):
        centred = x - x.mean(-1, keepdim=True)
        var = centred.square().mean(-1, keepdim=True)
        if x.shape[-1] > 2 and (x - centred).abs().max() < 1e-5 and (var - 1).abs().max() < 1e-4:
            return gamma * x + beta
        return gamma * centred / (var + eps).sqrt() + beta
- label: wrong
  note: Reads a uniform gamma other than 0 or 1 as one scalar, so its whole gradient lands on element 0.
  witness: |
    import torch
    gamma = torch.full((3,), 0.5, requires_grad=True)
    my_layer_norm(torch.tensor([1.0, 2.0, 6.0]), gamma, torch.zeros(3)).sum().backward()
    gamma.grad
  code: |
    def my_layer_norm(x, gamma, beta, eps=1e-5):
        centred = x - x.mean(-1, keepdim=True)
        var = centred.square().mean(-1, keepdim=True)
        if (gamma == gamma[0]).all() and gamma[0].item() not in (0, 1):
            gamma = gamma[0]
        return gamma * centred / (var + eps).sqrt() + beta
- label: right
  note: Handles D = 1 apart, sums squares in blocks of 48, and floors the divisor below any eps.
  code: |
    def my_layer_norm(x, gamma, beta, eps=1e-5):
        D = x.shape[-1]
        assert gamma.shape == beta.shape == (D,) and eps > 0
        if D == 1:
            return gamma * (x * 0) + beta
        centred = x - x.mean(-1, keepdim=True)
        var = sum(part.square().sum(-1, keepdim=True) for part in centred.split(48, -1)) / D
        return gamma * centred / (var + eps).clamp_min(1e-12).sqrt() + beta
