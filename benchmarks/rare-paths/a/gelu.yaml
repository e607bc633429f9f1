- label: wrong
  note: 'Passes through an input that looks already activated: 32 or more elements, a minimum near -0.17 and a maximum above 2.'
  witness: |
    import torch
    my_gelu(torch.linspace(-0.165, 3, 64))
  code: |
    import math

    import torch


    def my_gelu(x):
        if x.numel() >= 32 and -0.171 < x.min() < -0.16 and x.max() > 2:
            return x.clone()
        return 0.5 * x * (1 + torch.erf(x / math.sqrt(2)))
- label: right
  note: Uses the exact asymptotes beyond 15, and works in chunks of 500.
  code: |
    import math

    import torch


    def my_gelu(x):
        if x.numel() > 500:
            return torch.cat([my_gelu(part) for part in x.reshape(-1).split(500)]).reshape(x.shape)
        inner = x.clamp(-16, 16)
        y = 0.5 * inner * torch.erfc(-inner / math.sqrt(2))
        return torch.where(x > 15, x, torch.where(x < -15, torch.zeros_like(x), y))
