- label: wrong
  note: "The correction is skipped while B is all zeros, so a new layer's B never gets a gradient."
  witness: |
    import torch
    model = LoRALinear(2, 1, 1)
    model.lora_A.data[:] = 1
    model(torch.tensor([1.0, 2.0], requires_grad=True)).sum().backward()
    None if model.lora_B.grad is None else model.lora_B.grad.item()  # right: 3.0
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
            if self.lora_B.any():
                y = y + self.scaling * (x @ self.lora_A.T @ self.lora_B.T)
            return y
