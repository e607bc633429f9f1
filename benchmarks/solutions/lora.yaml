- label: right
  note: small randn A, two matmuls
  code: |
    import torch
    import torch.nn as nn


    class LoRALinear(nn.Module):
        def __init__(self, in_features, out_features, rank, alpha=1.0):
            super().__init__()
            self.linear = nn.Linear(in_features, out_features)
            self.linear.weight.requires_grad = False
            self.linear.bias.requires_grad = False
            self.lora_A = nn.Parameter(torch.randn(rank, in_features) * 0.01)
            self.lora_B = nn.Parameter(torch.zeros(out_features, rank))
            self.scaling = alpha / rank

        def forward(self, x):
            return self.linear(x) + (x @ self.lora_A.T @ self.lora_B.T) * self.scaling
- label: right
  note: loralib style, kaiming start and an in-place sum
  code: |
    import math
    import torch
    import torch.nn as nn
    import torch.nn.functional as F


    class LoRALinear(nn.Module):
        def __init__(self, in_features, out_features, rank, alpha=1.0):
            super().__init__()
            self.linear = nn.Linear(in_features, out_features)
            for p in self.linear.parameters():
                p.requires_grad_(False)
            self.rank, self.alpha = rank, alpha
            self.lora_A = nn.Parameter(self.linear.weight.new_zeros((rank, in_features)))
            self.lora_B = nn.Parameter(self.linear.weight.new_zeros((out_features, rank)))
            nn.init.kaiming_uniform_(self.lora_A, a=math.sqrt(5))

        def forward(self, x):
            result = self.linear(x)
            result += F.linear(F.linear(x, self.lora_A), self.lora_B) * (self.alpha / self.rank)
            return result
- label: right
  note: merges the weights on each call, scale in a buffer
  code: |
    import torch
    import torch.nn as nn
    import torch.nn.functional as F


    class LoRALinear(nn.Module):
        def __init__(self, in_features, out_features, rank, alpha=1.0):
            super().__init__()
            self.linear = nn.Linear(in_features, out_features).requires_grad_(False)
            self.lora_A = nn.Parameter(nn.init.orthogonal_(torch.empty(rank, in_features)))
            self.lora_B = nn.Parameter(torch.zeros(out_features, rank))
            self.register_buffer("scale", torch.tensor(alpha / rank))

        def forward(self, x):
            merged = self.linear.weight + self.scale * (self.lora_B @ self.lora_A)
            return F.linear(x, merged, self.linear.bias)
- label: wrong
  note: bias is not frozen
  code: |
    import torch
    import torch.nn as nn


    class LoRALinear(nn.Module):
        def __init__(self, in_features, out_features, rank, alpha=1.0):
            super().__init__()
            self.linear = nn.Linear(in_features, out_features)
            self.linear.weight.requires_grad = False
            self.lora_A = nn.Parameter(torch.randn(rank, in_features) * 0.01)
            self.lora_B = nn.Parameter(torch.zeros(out_features, rank))
            self.scaling = alpha / rank

        def forward(self, x):
            return self.linear(x) + (x @ self.lora_A.T @ self.lora_B.T) * self.scaling
- label: wrong
  note: scales by alpha alone
  code: |
    import torch
    import torch.nn as nn


    class LoRALinear(nn.Module):
        def __init__(self, in_features, out_features, rank, alpha=1.0):
            super().__init__()
            self.linear = nn.Linear(in_features, out_features)
            self.linear.weight.requires_grad = False
            self.linear.bias.requires_grad = False
            self.lora_A = nn.Parameter(torch.randn(rank, in_features) * 0.01)
            self.lora_B = nn.Parameter(torch.zeros(out_features, rank))
            self.scaling = alpha

        def forward(self, x):
            return self.linear(x) + (x @ self.lora_A.T @ self.lora_B.T) * self.scaling
- label: wrong
  note: frozen layer runs under no_grad, so x loses gradient
  code: |
    import math
    import torch
    import torch.nn as nn
    import torch.nn.functional as F


    class LoRALinear(nn.Module):
        def __init__(self, in_features, out_features, rank, alpha=1.0):
            super().__init__()
            self.linear = nn.Linear(in_features, out_features)
            for p in self.linear.parameters():
                p.requires_grad_(False)
            self.rank, self.alpha = rank, alpha
            self.lora_A = nn.Parameter(self.linear.weight.new_zeros((rank, in_features)))
            self.lora_B = nn.Parameter(self.linear.weight.new_zeros((out_features, rank)))
            nn.init.kaiming_uniform_(self.lora_A, a=math.sqrt(5))

        def forward(self, x):
            with torch.no_grad():
                result = self.linear(x)
            result += F.linear(F.linear(x, self.lora_A), self.lora_B) * (self.alpha / self.rank)
            return result
- label: wrong
  note: A starts at zero too
  code: |
    import torch
    import torch.nn as nn
    import torch.nn.functional as F


    class LoRALinear(nn.Module):
        def __init__(self, in_features, out_features, rank, alpha=1.0):
            super().__init__()
            self.linear = nn.Linear(in_features, out_features)
            for p in self.linear.parameters():
                p.requires_grad_(False)
            self.rank, self.alpha = rank, alpha
            self.lora_A = nn.Parameter(self.linear.weight.new_zeros((rank, in_features)))
            self.lora_B = nn.Parameter(self.linear.weight.new_zeros((out_features, rank)))

        def forward(self, x):
            result = self.linear(x)
            result += F.linear(F.linear(x, self.lora_A), self.lora_B) * (self.alpha / self.rank)
            return result
