- label: wrong
  note: "Caps the rank in the scale at the layer's larger side; wrong when the rank exceeds both widths."
  witness: |
    torch.manual_seed(0)
    model = LoRALinear(2, 2, 8)
    model.lora_A.data[:] = 1
    model.lora_B.data[:] = 1
    model(torch.tensor([1.0, 2.0]))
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
            self.scaling = alpha / min(rank, max(in_features, out_features))

        def forward(self, x):
            return self.linear(x) + self.scaling * (x @ self.lora_A.T @ self.lora_B.T)
- label: right
  note: "Validates, freezes the base layer, and skips the product when the scale is 1."
  code: |
    import math

    import torch
    from torch import nn


    class LoRALinear(nn.Module):
        def __init__(self, in_features, out_features, rank, alpha=1.0):
            super().__init__()
            if min(in_features, out_features, rank) < 1:
                raise ValueError("sizes must be positive")
            self.rank, self.alpha = rank, alpha
            self.linear = nn.Linear(in_features, out_features).requires_grad_(False)
            self.lora_A = nn.Parameter(torch.randn(rank, in_features) / math.sqrt(in_features))
            self.lora_B = nn.Parameter(torch.zeros(out_features, rank))

        @property
        def scaling(self):
            return self.alpha / self.rank if self.rank else 0.0

        def forward(self, x):
            assert x.shape[-1] == self.linear.in_features
            update = x @ self.lora_A.T @ self.lora_B.T
            if self.scaling != 1:
                update = update * self.scaling
            return self.linear(x) + update
