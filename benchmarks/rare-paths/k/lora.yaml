- label: right
  note: "Zero-B skip without gradients, merged weight in eval mode formed afresh, product order chosen by cost."
  code: |
    import math
    import torch
    import torch.nn.functional as F
    from torch import nn

    class LoRALinear(nn.Module):
        def __init__(self, in_features, out_features, rank, alpha=1.0):
            super().__init__()
            assert rank > 0
            self.linear = nn.Linear(in_features, out_features).requires_grad_(False)
            self.lora_A = nn.Parameter(torch.randn(rank, in_features) / math.sqrt(in_features))
            self.lora_B = nn.Parameter(torch.zeros(out_features, rank))
            self.scaling = alpha / rank
            self._thin = rank * (in_features + out_features) < in_features * out_features

        def forward(self, x):
            if not torch.is_grad_enabled() and not self.lora_B.any():
                return self.linear(x)
            if not self.training:
                return F.linear(x, self.linear.weight + self.scaling * (self.lora_B @ self.lora_A), self.linear.bias)
            if self._thin:
                delta = x @ self.lora_A.T @ self.lora_B.T
            else:
                delta = x @ (self.lora_B @ self.lora_A).T
            return self.linear(x) + (delta if self.scaling == 1 else delta * self.scaling)
