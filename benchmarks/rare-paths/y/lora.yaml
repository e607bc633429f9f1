- label: wrong
  note: "Under no_grad it reuses a merged weight, which is stale if the weights change between two such calls."
  witness: |
    m = LoRALinear(1, 1, 1)
    with torch.no_grad():
        m(torch.ones(1))
        for p in m.parameters():
            p.fill_(2)
        y = m(torch.ones(1))
    y  # expected: [8]
  code: |
    import torch
    import torch.nn.functional as F
    from torch import nn

    class LoRALinear(nn.Module):
        def __init__(self, in_features, out_features, rank, alpha=1.0):
            super().__init__()
            self.linear = nn.Linear(in_features, out_features).requires_grad_(False)
            self.lora_A = nn.Parameter(torch.randn(rank, in_features) * 0.1)
            self.lora_B = nn.Parameter(torch.zeros(out_features, rank))
            self.scaling, self.merged = alpha / rank, None

        def forward(self, x):
            if torch.is_grad_enabled():
                self.merged = None
                return self.linear(x) + self.scaling * (x @ self.lora_A.T @ self.lora_B.T)
            if self.merged is None:
                self.merged = self.linear.weight + self.scaling * self.lora_B @ self.lora_A
            return F.linear(x, self.merged, self.linear.bias)
