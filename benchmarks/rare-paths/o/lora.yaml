- label: wrong
  note: "In eval mode the merged weight is detached, so A and B get no gradient."
  witness: |
    LoRALinear(2,2,1).eval()(torch.ones(2)).requires_grad  # expected: True
  code: |
    import torch
    from torch import nn
    import torch.nn.functional as F
    class LoRALinear(nn.Module):
        def __init__(self, in_features, out_features, rank, alpha=1.0):
            super().__init__()
            self.linear = nn.Linear(in_features, out_features).requires_grad_(False)
            self.lora_A = nn.Parameter(torch.randn(rank, in_features) * 0.1)
            self.lora_B = nn.Parameter(torch.zeros(out_features, rank))
            self.s = alpha / rank
        def forward(self, x):
            if not self.training:
                return F.linear(x, (self.linear.weight + self.s * self.lora_B @ self.lora_A).detach(), self.linear.bias)
            return self.linear(x) + self.s * (x @ self.lora_A.T @ self.lora_B.T)
