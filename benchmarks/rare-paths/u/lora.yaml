- label: wrong
  note: Skips the correction while B is all zeros, so a new layer's B gets no gradient.
  witness: |
    m = LoRALinear(2, 2, 1)
    m(torch.ones(2, requires_grad=True)).sum().backward()
    m.lora_B.grad is not None  # expected: True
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
            if not self.lora_B.any():
                return self.linear(x)
            return self.linear(x) + self.scaling * (x @ self.lora_A.T @ self.lora_B.T)
