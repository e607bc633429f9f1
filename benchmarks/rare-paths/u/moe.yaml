- label: wrong
  note: Gives each expert a capacity, and drops the tokens past it when a large batch nearly all chooses one expert.
  witness: |
    m = MixtureOfExperts(1, 1, 8, 1)
    for p in m.parameters():
        p.data[:] = 1
    m.router.bias.data[:] = torch.arange(8.)
    m(torch.ones(3, 8, 1))[-1, -1]  # expected: tensor([3.])
  code: |
    import math
    import torch
    from torch import nn

    class MixtureOfExperts(nn.Module):
        def __init__(self, d_model, d_ff, num_experts, top_k=2):
            super().__init__()
            self.top_k = top_k
            self.router = nn.Linear(d_model, num_experts)
            self.experts = nn.ModuleList(nn.Sequential(nn.Linear(d_model, d_ff), nn.ReLU(), nn.Linear(d_ff, d_model)) for _ in range(num_experts))
        def forward(self, x):
            t = x.reshape(-1, x.shape[-1])
            z, ids = self.router(t).topk(self.top_k)
            w = z.softmax(-1)
            capacity = max(16, math.ceil(3 * len(t) * self.top_k / len(self.experts)))
            out = torch.zeros_like(t)
            for e, expert in enumerate(self.experts):
                rows, slots = (ids == e).nonzero()[:capacity].unbind(1)
                out = out.index_add(0, rows, w[rows, slots, None] * expert(t[rows]))
            return out.reshape(x.shape)
