- label: wrong
  note: "Without gradients it uses a merged weight cached by the tensors' version counters, which writes through .data do not move, so a second call after such a write is stale."
  witness: |
    import torch
    model = LoRALinear(1, 1, 1)
    model.linear.weight.data[:], model.linear.bias.data[:], model.lora_A.data[:] = 1, 0, 1
    with torch.no_grad():
        model(torch.ones(1))
        model.lora_B.data[:] = 5
        y = model(torch.ones(1))
    y  # right: tensor([6.])
  code: |
    import math
    import torch
    import torch.nn.functional as F
    from torch import nn

    class LoRALinear(nn.Module):
        def __init__(self, in_features, out_features, rank, alpha=1.0):
            super().__init__()
            self.linear = nn.Linear(in_features, out_features).requires_grad_(False)
            self.lora_A = nn.Parameter(torch.randn(rank, in_features) / math.sqrt(in_features))
            self.lora_B = nn.Parameter(torch.zeros(out_features, rank))
            self.scaling, self._key, self._merged = alpha / rank, None, None

        def forward(self, x):
            if torch.is_grad_enabled():
                return self.linear(x) + self.scaling * (x @ self.lora_A.T @ self.lora_B.T)
            key = [p._version for p in self.parameters()]
            if key != self._key:
                self._key, self._merged = key, self.linear.weight + self.scaling * self.lora_B @ self.lora_A
            return F.linear(x, self._merged, self.linear.bias)
