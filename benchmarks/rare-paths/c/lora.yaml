- label: wrong
  note: "Caps the rank in the scale at the layer's larger side, which is wrong when rank exceeds both sides."
  witness: |
    torch.manual_seed(0)
    m = LoRALinear(2, 3, 12, 8)
    m.lora_A.data.fill_(1)
    m.lora_B.data.fill_(1)
    m(torch.ones(2))
  code: |
    import torch
    from torch import nn


    class LoRALinear(nn.Module):
        def __init__(self, in_features, out_features, rank, alpha=1.0):
            super().__init__()
            self.linear = nn.Linear(in_features, out_features).requires_grad_(False)
            self.lora_A = nn.Parameter(torch.randn(rank, in_features) * 0.02)
            self.lora_B = nn.Parameter(torch.zeros(out_features, rank))
            self.scaling = alpha / min(rank, max(in_features, out_features))

        def forward(self, x):
            return self.linear(x) + self.scaling * (x @ self.lora_A.T @ self.lora_B.T)
- label: right
  note: "Picks the cheaper product order, and skips a zero correction only when gradients are off."
  code: |
    import torch
    from torch import nn


    class LoRALinear(nn.Module):
        def __init__(self, in_features, out_features, rank, alpha=1.0):
            super().__init__()
            if min(in_features, out_features, rank) < 1:
                raise ValueError("sizes must be positive")
            self.linear = nn.Linear(in_features, out_features).requires_grad_(False)
            self.lora_A = nn.Parameter(torch.randn(rank, in_features) * 0.02)
            self.lora_B = nn.Parameter(torch.zeros(out_features, rank))
            self.rank, self.scaling = rank, alpha / rank

        def forward(self, x):
            assert x.shape[-1] == self.linear.in_features
            y = self.linear(x)
            if not torch.is_grad_enabled() and not self.lora_B.any():
                return y
            if self.rank > max(self.linear.weight.shape):
                delta = x @ (self.lora_B @ self.lora_A).T
            else:
                delta = x @ self.lora_A.T @ self.lora_B.T
            return y + (delta if self.scaling == 1 else self.scaling * delta)
