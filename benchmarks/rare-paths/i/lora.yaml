- label: wrong
  note: "In evaluation mode it skips the adapter while B is all zeros, so a new layer in that mode gives B no gradient."
  witness: |
    m = LoRALinear(2, 2, 1).eval()
    m(torch.ones(2, requires_grad=True)).sum().backward()
    m.lora_B.grad  # should not be None or zero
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
            y = self.linear(x)
            if self.training or self.lora_B.any():
                y = y + self.scaling * (x @ self.lora_A.T @ self.lora_B.T)
            return y
