- label: wrong
  note: "Ranks whose row of lora_A is all zeros are pruned from the product, so that row never gets its gradient."
  witness: |
    m = LoRALinear(1, 1, 1); m.lora_A.data.zero_(); m.lora_B.data.fill_(2)
    m(torch.ones(1)).sum().backward()
    m.lora_A.grad  # expected: tensor([[2.]])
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
            self.scaling = alpha / rank

        def forward(self, x):
            live = (self.lora_A != 0).any(1)
            return self.linear(x) + self.scaling * (x @ self.lora_A[live].T @ self.lora_B[:, live].T)
