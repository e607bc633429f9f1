- label: wrong
  note: "Evaluation mode folds the correction into the frozen weight with no guard, so calling eval() twice adds it twice."
  witness: |
    m = LoRALinear(1, 1, 1)
    for p in m.parameters(): p.data.fill_(1)
    m.eval().eval()(torch.tensor([1.])).detach()  # expected: tensor([3.])
  code: |
    import torch
    from torch import nn

    class LoRALinear(nn.Module):
        def __init__(self, in_features, out_features, rank, alpha=1.0):
            super().__init__()
            self.linear = nn.Linear(in_features, out_features).requires_grad_(False)
            self.lora_A = nn.Parameter(torch.randn(rank, in_features) * 0.1)
            self.lora_B = nn.Parameter(torch.zeros(out_features, rank))
            self.scale, self.merged = alpha / rank, False

        def train(self, mode=True):
            delta = (self.scale * self.lora_B @ self.lora_A).detach()
            if not mode:
                self.linear.weight.data += delta
            elif mode and self.merged:
                self.linear.weight.data -= delta
            self.merged = not mode
            return super().train(mode)

        def forward(self, x):
            if self.merged:
                return self.linear(x)
            return self.linear(x) + self.scale * (x @ self.lora_A.T @ self.lora_B.T)
