- label: wrong
  note: "Picks the order of the two factors by their shapes; wrong when in_features, out_features and rank are all equal."
  witness: |
    torch.manual_seed(0)
    m = LoRALinear(3, 3, 3, 2)
    m.lora_B.data.normal_()
    m(torch.randn(2, 3))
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

        def forward(self, x):
            A, B = self.lora_A, self.lora_B
            delta = A @ B if A.shape == B.shape == self.linear.weight.shape else B @ A
            return self.linear(x) + self.scaling * (x @ delta.T)
- label: right
  note: "Checks its sizes and multiplies the two factors first when the rank is no saving."
  code: |
    import math

    import torch
    from torch import nn


    class LoRALinear(nn.Module):
        def __init__(self, in_features, out_features, rank, alpha=1.0):
            super().__init__()
            if rank < 1:
                raise ValueError("rank must be positive")
            self.linear = nn.Linear(in_features, out_features).requires_grad_(False)
            self.lora_A = nn.Parameter(torch.randn(rank, in_features) / math.sqrt(in_features))
            self.lora_B = nn.Parameter(torch.zeros(out_features, rank))
            self.scaling = alpha / rank

        def forward(self, x):
            A, B = self.lora_A, self.lora_B
            assert x.shape[-1] == A.shape[1]
            if len(A) >= min(self.linear.weight.shape):
                correction = x @ (B @ A).T
            else:
                correction = (x @ A.T) @ B.T
            if self.scaling != 1:
                correction = correction * self.scaling
            return self.linear(x) + correction
