- label: wrong
  note: In evaluation mode the merged weight is cached and never refreshed, so later changes of the adapters are ignored.
  witness: |
    m = LoRALinear(1, 1, 1).eval(); x = torch.ones(1); a = m(x)
    m.lora_A.data[:] = 1; m.lora_B.data[:] = 2
    (m(x) - a).detach()  # expected: tensor([2.])
  code: |
    import torch
    import torch.nn.functional as F
    from torch import nn
    class LoRALinear(nn.Module):
        def __init__(self, in_features, out_features, rank, alpha=1.0):
            super().__init__()
            self.linear = nn.Linear(in_features, out_features).requires_grad_(False)
            self.lora_A = nn.Parameter(torch.randn(rank, in_features) * 0.1)
            self.lora_B = nn.Parameter(torch.zeros(out_features, rank))
            self.scale, self.merged = alpha / rank, None
        def forward(self, x):
            if self.training:
                return self.linear(x) + self.scale * (x @ self.lora_A.T @ self.lora_B.T)
            if self.merged is None:
                self.merged = self.linear.weight + self.scale * self.lora_B @ self.lora_A
            return F.linear(x, self.merged, self.linear.bias)
