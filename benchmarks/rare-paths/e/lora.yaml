- label: wrong
  note: "Caps the rank in the scale at the layer's wider side; wrong when the rank exceeds both in_features and out_features."
  witness: |
    model = LoRALinear(2, 2, 8)
    for weight in model.parameters():
        weight.data[:] = 1
    model(torch.ones(1, 2))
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
