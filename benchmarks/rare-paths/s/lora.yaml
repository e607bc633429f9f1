- label: right
  note: "The cheaper product order, a unit-scale path, and B = 0 skipped outside autograd."
  code: |
    import math
    import torch
    from torch import nn

    class LoRALinear(nn.Module):
        def __init__(self, in_features, out_features, rank, alpha=1.0):
            super().__init__()
            assert rank >= 1
            self.linear = nn.Linear(in_features, out_features).requires_grad_(False)
            self.lora_A = nn.Parameter(torch.randn(rank, in_features) / math.sqrt(in_features))
            self.lora_B = nn.Parameter(torch.zeros(out_features, rank))
            self.scaling = alpha / rank

        def forward(self, x):
            base, A, B = self.linear(x), self.lora_A, self.lora_B
            if not torch.is_grad_enabled() and not B.any():
                return base
            if len(A) > min(A.shape[1], len(B)):
                delta = x @ (B @ A).T
            else:
                delta = x @ A.T @ B.T
            return base + (delta if self.scaling == 1 else self.scaling * delta)
