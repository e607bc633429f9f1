- label: wrong
  note: "Merges the correction into the frozen weight on eval(), as loralib does, so in that mode A and B get no gradient and changes to them are ignored."
  witness: |
    import torch
    model = LoRALinear(2, 2, 1).eval()
    model(torch.ones(2, requires_grad=True)).sum().backward()
    model.lora_B.grad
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
            self.merged = False

        def train(self, mode=True):
            if self.merged == mode:
                with torch.no_grad():
                    delta = self.scaling * self.lora_B @ self.lora_A
                    self.linear.weight.add_(-delta if mode else delta)
                self.merged = not mode
            return super().train(mode)

        def forward(self, x):
            if self.merged:
                return self.linear(x)
            return self.linear(x) + self.scaling * (x @ self.lora_A.T @ self.lora_B.T)
