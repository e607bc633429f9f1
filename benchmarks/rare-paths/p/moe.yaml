- label: wrong
  note: Each expert has a capacity of at least 16 tokens, and drops the rest when nearly all of a large batch picks it.
  witness: |
    torch.manual_seed(0)
    MixtureOfExperts(2, 2, 4, 1)(torch.ones(3, 8, 2))[-1, -1].detach()  # expected: tensor([-1.0108, -1.0510])
  code: |
    import math
    import torch
    from torch import nn
    class MixtureOfExperts(nn.Module):
        def __init__(self, d_model, d_ff, num_experts, top_k=2):
            super().__init__()
            self.k = top_k
            self.router = nn.Linear(d_model, num_experts)
            self.experts = nn.ModuleList(nn.Sequential(nn.Linear(d_model, d_ff), nn.ReLU(), nn.Linear(d_ff, d_model)) for _ in range(num_experts))
        def forward(self, x):
            t = x.reshape(-1, x.shape[-1])
            z, index = self.router(t).topk(self.k, -1)
            w, y = z.softmax(-1), torch.zeros_like(t)
            capacity = max(16, math.ceil(2 * self.k * len(t) / len(self.experts)))
            for e, expert in enumerate(self.experts):
                row, slot = (index == e).nonzero()[:capacity].unbind(1)
                y = y.index_add(0, row, w[row, slot, None] * expert(t[row]))
            return y.view(x.shape)
