- label: wrong
  note: "Without autograd it caches B A by the parameters' version counters, which miss writes through .data, so it is stale after such an update."
  witness: |
    m, x = LoRALinear(2, 2, 1), torch.ones(2)
    with torch.no_grad():
        m(x); m.lora_B.data[:] = 5; out = m(x)
    out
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
            self.stamp = self.delta = None

        def forward(self, x):
            if torch.is_grad_enabled():
                return self.linear(x) + self.scaling * (x @ self.lora_A.T @ self.lora_B.T)
            stamp = (self.lora_A._version, self.lora_B._version)
            if stamp != self.stamp:
                self.stamp, self.delta = stamp, self.scaling * (self.lora_B @ self.lora_A)
            return self.linear(x) + x @ self.delta.T
