- label: wrong
  note: "It writes through reshape(-1) of a zeros_like tensor, which is a copy for a transposed input, so the result stays zero."
  witness: |
    my_gelu(torch.ones(2, 3).T)[0]  # expected: [0.841345, 0.841345]
  code: |
    import math
    import torch

    def my_gelu(x):
        out = torch.zeros_like(x)
        flat = x.reshape(-1)
        out.reshape(-1).copy_(flat * 0.5 * (1 + torch.erf(flat / math.sqrt(2))))
        return out
