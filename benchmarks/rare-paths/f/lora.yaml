- label: wrong
  note: "Multiplies B by A first when the rank exceeds both widths, and omits alpha / rank on that path."
  witness: |
    torch.manual_seed(0); m = LoRALinear(3, 2, 8, 2); m.lora_B.data.fill_(1); m(torch.ones(3))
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
            if len(self.lora_A) > max(self.linear.weight.shape):
                return self.linear(x) + x @ (self.lora_B @ self.lora_A).T
            return self.linear(x) + self.scaling * (x @ self.lora_A.T @ self.lora_B.T)
