- label: wrong
  note: "Each expert takes at most 16 tokens, so in a large batch a popular expert drops the last ones."
  witness: |
    import torch
    torch.manual_seed(0)
    MixtureOfExperts(1, 2, 2, 1)(torch.ones(3, 8, 1))[2, 7].detach()  # expected: tensor([0.4243])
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
            z, chosen = self.router(t).topk(self.top_k, -1)
            w, y = z.softmax(-1), torch.zeros_like(t)
            capacity = max(16, math.ceil(1.25 * len(t) * self.top_k / len(self.experts)))
            for e, expert in enumerate(self.experts):
                rows, slot = (chosen == e).nonzero(as_tuple=True)
                rows, slot = rows[:capacity], slot[:capacity]
                y = y.index_add(0, rows, w[rows, slot, None] * expert(t[rows]))
            return y.reshape(x.shape)
