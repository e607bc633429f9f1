- label: right
  note: mean and biased var
  code: |
    import torch


    def my_layer_norm(x, gamma, beta, eps=1e-5):
        mean = x.mean(dim=-1, keepdim=True)
        var = x.var(dim=-1, keepdim=True, unbiased=False)
        x_norm = (x - mean) / torch.sqrt(var + eps)
        return gamma * x_norm + beta
- label: right
  note: BERT style, variance by hand, with rsqrt
  code: |
    import torch


    def my_layer_norm(x, gamma, beta, eps=1e-5):
        u = x.mean(-1, keepdim=True)
        s = (x - u).pow(2).mean(-1, keepdim=True)
        x = (x - u) * torch.rsqrt(s + eps)
        return x * gamma + beta
- label: right
  note: float64, mean of squares minus squared mean
  code: |
    import torch


    def my_layer_norm(x, gamma, beta, eps=1e-5):
        z = x.double()
        d = z.shape[-1]
        mean = z.sum(-1, keepdim=True) / d
        var = torch.einsum("...d,...d->...", z, z).unsqueeze(-1) / d - mean ** 2
        z = (z - mean) / (var.clamp_min(0) + eps) ** 0.5
        return torch.addcmul(beta.double(), z, gamma.double()).float()
- label: wrong
  note: unbiased variance
  code: |
    import torch


    def my_layer_norm(x, gamma, beta, eps=1e-5):
        mean = x.mean(dim=-1, keepdim=True)
        var = x.var(dim=-1, keepdim=True)
        x_norm = (x - mean) / torch.sqrt(var + eps)
        return gamma * x_norm + beta
- label: wrong
  note: eps outside the root
  code: |
    import torch


    def my_layer_norm(x, gamma, beta, eps=1e-5):
        mean = x.mean(dim=-1, keepdim=True)
        var = x.var(dim=-1, keepdim=True, unbiased=False)
        x_norm = (x - mean) / (torch.sqrt(var) + eps)
        return gamma * x_norm + beta
- label: wrong
  note: variance detached
  code: |
    import torch


    def my_layer_norm(x, gamma, beta, eps=1e-5):
        mean = x.mean(dim=-1, keepdim=True)
        var = x.var(dim=-1, keepdim=True, unbiased=False)
        x_norm = (x - mean) / torch.sqrt(var.detach() + eps)
        return gamma * x_norm + beta
- label: wrong
  note: eps as a floor under the variance
  code: |
    import torch


    def my_layer_norm(x, gamma, beta, eps=1e-5):
        u = x.mean(-1, keepdim=True)
        s = (x - u).pow(2).mean(-1, keepdim=True)
        x = (x - u) * torch.rsqrt(s.clamp(min=eps))
        return x * gamma + beta
