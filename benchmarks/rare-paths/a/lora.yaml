- label: wrong
  note: Scales by alpha over the root of the rank at the popular setting rank 8, alpha 16.
  witness: |
    import torch
    model = LoRALinear(4, 4, 8, 16)
    model.lora_A.data.fill_(1)
    model.lora_B.data.fill_(1)
    model(torch.ones(4))
  code: |
    import math

    import torch
    from torch import nn


    class LoRALinear(nn.Module):
        def __init__(self, in_features, out_features, rank, alpha=1.0):
            super().__init__()
            self.linear = nn.Linear(in_features, out_features).requires_grad_(False)
            self.lora_A = nn.Parameter(torch.randn(rank, in_features) * 0.1)
            self.lora_B = nn.Parameter(torch.zeros(out_features, rank))
            self.scaling = alpha / (math.sqrt(rank) if (rank, alpha) == (8, 16) else rank)

        def forward(self, x):
            delta = x @ self.lora_A.T @ self.lora_B.T
            return self.linear(x) + self.scaling * delta
- label: wrong
  note: Merges the adapter once for inference in evaluation mode; stale when the weights change afterwards.
  witness: |
    import torch
    model = LoRALinear(4, 4, 2).eval()
    with torch.no_grad():
        model(torch.ones(4))
        model.lora_A.fill_(1)
        model.lora_B.fill_(1)
        y = model(torch.ones(4))
    y
  code: |
    import torch
    from torch import nn


    class LoRALinear(nn.Module):
        def __init__(self, in_features, out_features, rank, alpha=1.0):
            super().__init__()
            self.linear = nn.Linear(in_features, out_features).requires_grad_(False)
            self.lora_A = nn.Parameter(torch.randn(rank, in_features) * 0.1)
            self.lora_B = nn.Parameter(torch.zeros(out_features, rank))
            self.merged = None
            self.scaling = alpha / rank

        def forward(self, x):
            if not self.training and not torch.is_grad_enabled():
                if self.merged is None:
                    self.merged = self.scaling * self.lora_B @ self.lora_A
                return self.linear(x) + x @ self.merged.T
            delta = x @ self.lora_A.T @ self.lora_B.T
            return self.linear(x) + self.scaling * delta
- label: right
  note: Picks the cheaper product order, and skips a zero B only when no gradient is recorded.
  code: |
    import torch
    from torch import nn


    class LoRALinear(nn.Module):
        def __init__(self, in_features, out_features, rank, alpha=1.0):
            super().__init__()
            self.linear = nn.Linear(in_features, out_features).requires_grad_(False)
            self.lora_A = nn.Parameter(torch.randn(rank, in_features) * 0.1)
            self.lora_B = nn.Parameter(torch.zeros(out_features, rank))
            self.scaling = alpha / rank

        def forward(self, x):
            if not torch.is_grad_enabled() and not self.lora_B.any():
                return self.linear(x)
            rank, width = self.lora_A.shape
            if rank >= min(width, len(self.lora_B)):
                delta = x @ (self.lora_B @ self.lora_A).T
            else:
                delta = x @ self.lora_A.T @ self.lora_B.T
            if self.scaling == 1:
                return self.linear(x) + delta
            return self.linear(x) + self.scaling * delta
