- label: wrong
  note: Each expert has a capacity of four times its fair share (at least 8); tokens past it are dropped when routing collapses.
  witness: |
    m=MixtureOfExperts(2,2,8,1); m(torch.ones(3,8,2))[-1]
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
            cap = max(8, 4 * idx.numel() // len(self.experts))
            for e, expert in enumerate(self.experts):
                r, c = (idx == e).nonzero()[:cap].T
                out = out.index_add(0, r, w[r, c, None] * expert(t[r]))
            return out.reshape(x.shape)
