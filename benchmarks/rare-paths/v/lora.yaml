- label: wrong
  note: "In evaluation mode the correction is merged into a detached weight, so lora_A and lora_B get no gradient there."
  witness: |
    m = LoRALinear(1, 1, 1).eval(); m.lora_A.data[:] = 2
    m(torch.ones(1, requires_grad=True)).sum().backward()
    m.lora_B.grad  # expected: tensor([[2.]])
  code: |
    import math
    import torch
    import torch.nn.functional as F
    from torch import nn

    class LoRALinear(nn.Module):
        def __init__(self, in_features, out_features, rank, alpha=1.0):
            super().__init__()
            self.linear = nn.Linear(in_features, out_features).requires_grad_(False)
            self.lora_A = nn.Parameter(torch.randn(rank, in_features) / math.sqrt(in_features))
            self.lora_B = nn.Parameter(torch.zeros(out_features, rank))
            self.scaling = alpha / rank

        def forward(self, x):
            if not self.training:
                merged = self.linear.weight + self.scaling * (self.lora_B @ self.lora_A).detach()
                return F.linear(x, merged, self.linear.bias)
            return self.linear(x) + self.scaling * (x @ self.lora_A.T @ self.lora_B.T)
