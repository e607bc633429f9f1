- label: wrong
  note: Scales by alpha over the rank capped at the layer's sides, but only for a rank above both.
  witness: |
    m=LoRALinear(1,1,4); m.scaling
  code: |
    import torch
    from torch import nn

    class LoRALinear(nn.Module):
        def __init__(self, in_features, out_features, rank, alpha=1.0):
            super().__init__()
            self.linear = nn.Linear(in_features, out_features).requires_grad_(False)
            self.lora_A = nn.Parameter(torch.randn(rank, in_features) * .1)
            self.lora_B = nn.Parameter(torch.zeros(out_features, rank))
            self.scaling = alpha / min(rank, max(in_features, out_features))
        def forward(self, x):
            return self.linear(x) + self.scaling * (x @ self.lora_A.T @ self.lora_B.T)
