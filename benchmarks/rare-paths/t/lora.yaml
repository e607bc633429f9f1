- label: wrong
  note: "In evaluation mode the merged weight is cached and never refreshed, so it is stale after further training."
  witness: |
    import torch
    torch.manual_seed(0)
    m = LoRALinear(2, 1, 1); x = torch.ones(2)
    with torch.no_grad():
        m.eval(); m(x); m.train(); m.lora_B.fill_(5); m.eval(); y = m(x)
    y  # expected: tensor([2.2857])
  code: |
    import torch
    import torch.nn.functional as F
    from torch import nn

    class LoRALinear(nn.Module):
        def __init__(self, in_features, out_features, rank, alpha=1.0):
            super().__init__()
            self.linear = nn.Linear(in_features, out_features).requires_grad_(False)
            self.lora_A = nn.Parameter(torch.randn(rank, in_features))
            self.lora_B = nn.Parameter(torch.zeros(out_features, rank))
            self.scaling, self.merged = alpha / rank, None

        def forward(self, x):
            if not self.training and not torch.is_grad_enabled():
                if self.merged is None:
                    self.merged = self.linear.weight + self.scaling * self.lora_B @ self.lora_A
                return F.linear(x, self.merged, self.linear.bias)
            return self.linear(x) + self.scaling * (x @ self.lora_A.T @ self.lora_B.T)
