- label: wrong
  note: The two signs are handled by masks that both miss exactly 0, so the slope there is 0 and not 1/2.
  witness: |
    x = torch.tensor([0., 1.], requires_grad=True); my_gelu(x).sum().backward()
    x.grad  # expected: tensor([0.5000, 1.0833])
  code: |
    import math
    import torch
    def my_gelu(x):
        z = x / math.sqrt(2)
        return 0.5 * x * ((x > 0) * (1 + torch.erf(z)) + (x < 0) * torch.erfc(-z))
