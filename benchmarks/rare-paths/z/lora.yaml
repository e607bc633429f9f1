- label: wrong
  note: "In evaluation mode the correction is merged once and kept until train() or eval() is called again, so it is stale and gives A and B no gradient."
  witness: |
    import torch
    m = LoRALinear(1, 1, 1).eval(); x = torch.ones(1); m(x)
    for p in m.parameters(): p.data.fill_(2)
    m(x).detach()  # expected: tensor([8.])
  code: |
    import math
    import torch
    from torch import nn

    class LoRALinear(nn.Module):
        def __init__(self, in_features, out_features, rank, alpha=1.0):
            super().__init__()
            self.linear = nn.Linear(in_features, out_features).requires_grad_(False)
            self.lora_A = nn.Parameter(torch.randn(rank, in_features) / math.sqrt(in_features))
            self.lora_B = nn.Parameter(torch.zeros(out_features, rank))
            self.scaling, self.merged = alpha / rank, None

        def train(self, mode=True):
            self.merged = None
            return super().train(mode)

        def forward(self, x):
            if not self.training:
                if self.merged is None:
                    self.merged = (self.scaling * self.lora_B @ self.lora_A).detach()
                return self.linear(x) + x @ self.merged.T
            return self.linear(x) + self.scaling * (x @ self.lora_A.T @ self.lora_B.T)
