- label: right
  note: the textbook erf line
  code: |
    import math
    import torch


    def my_gelu(x):
        return 0.5 * x * (1.0 + torch.erf(x / math.sqrt(2.0)))
- label: right
  note: cdf first, with the root of 2 as a tensor
  code: |
    import torch


    def my_gelu(x: torch.Tensor) -> torch.Tensor:
        cdf = 0.5 * (1 + torch.erf(x / torch.sqrt(torch.tensor(2.0))))
        return x * cdf
- label: right
  note: Normal distribution cdf in float64
  code: |
    import torch


    def my_gelu(x):
        z = x.double()
        normal = torch.distributions.Normal(z.new_zeros(()), z.new_ones(()))
        return (z * normal.cdf(z)).to(x.dtype)
- label: wrong
  note: tanh approximation
  code: |
    import math
    import torch


    def my_gelu(x):
        return 0.5 * x * (1.0 + torch.tanh(math.sqrt(2.0 / math.pi) * (x + 0.044715 * x ** 3)))
- label: wrong
  note: forgets the root of 2
  code: |
    import math
    import torch


    def my_gelu(x):
        return 0.5 * x * (1.0 + torch.erf(x))
- label: wrong
  note: cdf computed without gradient
  code: |
    import torch


    def my_gelu(x: torch.Tensor) -> torch.Tensor:
        cdf = 0.5 * (1 + torch.erf(x / torch.sqrt(torch.tensor(2.0))))
        return x * cdf.detach()
- label: wrong
  note: constant of shape (1,) turns a 0-d input into 1-d
  code: |
    import torch


    def my_gelu(x: torch.Tensor) -> torch.Tensor:
        cdf = 0.5 * (1 + torch.erf(x / torch.sqrt(torch.tensor([2.0]))))
        return x * cdf
