- label: wrong
  note: "Each expert has a capacity of twice its fair share, at least 16 tokens. When a large batch crowds onto one expert, the rest are dropped."
  witness: |
    m = MixtureOfExperts(2, 2, 4, 1); m.router.bias.data[0] = 50
    m(torch.randn(3, 8, 2))[2, -1]
  code: |
    import math
    import torch
    from torch import nn

    class MixtureOfExperts(nn.Module):
        def __init__(self, d_model, d_ff, num_experts, top_k=2):
            super().__init__()
            self.top_k = top_k
            self.router = nn.Linear(d_model, num_experts)
            self.experts = nn.ModuleList(
                nn.Sequential(nn.Linear(d_model, d_ff), nn.ReLU(), nn.Linear(d_ff, d_model)) for _ in range(num_experts))

        def forward(self, x):
            tokens = x.reshape(-1, x.shape[-1])
            top, chosen = self.router(tokens).topk(self.top_k, -1)
            weights, out = top.softmax(-1), torch.zeros_like(tokens)
            capacity = max(16, math.ceil(2 * chosen.numel() / len(self.experts)))
            for e, expert in enumerate(self.experts):
                rows, slots = (chosen == e).nonzero(as_tuple=True)
                rows, slots = rows[:capacity], slots[:capacity]
                out = out.index_add(0, rows, weights[rows, slots, None] * expert(tokens[rows]))
            return out.reshape(x.shape)
