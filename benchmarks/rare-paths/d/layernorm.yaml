- label: wrong
  note: "Skips the normalisation when the input already has mean 0 and variance 1; then eps is lost and the gradient is wrong."
  witness: |
    my_layer_norm(torch.tensor([[-1.0, 1.0]]), torch.tensor([2.0, 3.0]), torch.zeros(2), eps=0.1)
  code: |
    import torch


    def my_layer_norm(x, gamma, beta, eps=1e-5):
        mean = x.mean(-1, keepdim=True)
        var = (x - mean).square().mean(-1, keepdim=True)
        if mean.abs().max() > 1e-5 or (var - 1).abs().max() > 1e-4:
            x = (x - mean) / torch.sqrt(var + eps)
        return gamma * x + beta
- label: right
  note: "Checks its arguments and takes two-pass statistics in float64."
  code: |
    import torch


    def my_layer_norm(x, gamma, beta, eps=1e-5):
        if x.dim() == 0 or not gamma.shape == beta.shape == x.shape[-1:]:
            raise ValueError("gamma and beta must match the last axis of x")
        if eps < 0:
            raise ValueError("eps must not be negative")
        wide = x if x.dtype == torch.float64 else x.double()
        centred = wide - wide.mean(-1, keepdim=True)
        var = centred.square().mean(-1, keepdim=True)
        return (gamma * centred * torch.rsqrt(var + eps) + beta).to(x.dtype)
