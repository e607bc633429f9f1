- label: wrong
  note: "In evaluation mode it merges the correction into a detached weight, as loralib does, so lora_A and lora_B get no gradient there."
  witness: |
    model = LoRALinear(2, 2, 1).eval()
    model(torch.ones(2, requires_grad=True)).sum().backward()
    model.lora_B.grad  # should not be None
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
            if not self.training:  # merged weights: one matmul at inference
                merged = self.linear.weight.data + self.scaling * (self.lora_B.data @ self.lora_A.data)
                return F.linear(x, merged, self.linear.bias)
            return self.linear(x) + self.scaling * (x @ self.lora_A.T @ self.lora_B.T)
