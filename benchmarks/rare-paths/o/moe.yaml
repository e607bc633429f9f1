- label: wrong
  note: "An expert capacity drops tokens when many of them pick the same expert."
  witness: |
    MixtureOfExperts(2,2,8,1)(torch.ones(3,8,2))[-1,-1]  # expected: not zeros
  code: |
    import torch
    from torch import nn
    class MixtureOfExperts(nn.Module):
        def __init__(self, d_model, d_ff, num_experts, top_k=2):
            super().__init__()
            self.k, self.router = top_k, nn.Linear(d_model, num_experts)
            self.experts = nn.ModuleList(nn.Sequential(nn.Linear(d_model, d_ff), nn.ReLU(), nn.Linear(d_ff, d_model)) for _ in range(num_experts))
        def forward(self, x):
            t = x.flatten(0, 1)
            z, idx = self.router(t).topk(self.k)
            w, out = z.softmax(-1), torch.zeros_like(t)
            cap = max(16, 3 * len(t) * self.k // len(self.experts))
            for e, f in enumerate(self.experts):
                r, c = (idx == e).nonzero()[:cap].unbind(1)
                out = out.index_add(0, r, w[r, c, None] * f(t[r]))
            return out.reshape(x.shape)
