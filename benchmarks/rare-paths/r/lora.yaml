- label: wrong
  note: "Evaluation without gradients keeps a merged weight until the mode is next set, so an adapter loaded in between is ignored."
  witness: |
    m = LoRALinear(1, 1, 1).eval()
    with torch.no_grad():
        before = m(torch.ones(1))
        m.lora_A.fill_(2)
        m.lora_B.fill_(3)
        change = m(torch.ones(1)) - before
    change  # expected: tensor([6.])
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
            self.scaling, self._merged = alpha / rank, None
        def train(self, mode=True):
            self._merged = None
            return super().train(mode)
        def forward(self, x):
            if self.training or torch.is_grad_enabled():
                return self.linear(x) + self.scaling * (x @ self.lora_A.T @ self.lora_B.T)
            if self._merged is None:
                self._merged = self.linear.weight + self.scaling * self.lora_B @ self.lora_A
            return F.linear(x, self._merged, self.linear.bias)
