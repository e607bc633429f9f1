- label: wrong
  note: "Each expert has a capacity of 20 tokens, and drops those beyond it."
  witness: |
    m = MixtureOfExperts(1, 1, 1, 1)
    for p in m.parameters():
        p.data[:] = 1
    m(torch.ones(3, 8, 1))[-1, -1]  # expected: [3]
  code: |
    import torch
    from torch import nn

    class MixtureOfExperts(nn.Module):
        capacity = 20

        def __init__(self, d_model, d_ff, num_experts, top_k=2):
            super().__init__()
            self.top_k = top_k
            self.router = nn.Linear(d_model, num_experts)
            self.experts = nn.ModuleList(
                nn.Sequential(nn.Linear(d_model, d_ff), nn.ReLU(), nn.Linear(d_ff, d_model)) for _ in range(num_experts))

        def forward(self, x):
            flat = x.reshape(-1, x.shape[-1])
            z, chosen = self.router(flat).topk(self.top_k, -1)
            w, out = z.softmax(-1), torch.zeros_like(flat)
            for e, expert in enumerate(self.experts):
                token, slot = (chosen == e).nonzero()[:self.capacity].unbind(1)
                out = out.index_add(0, token, w[token, slot, None] * expert(flat[token]))
            return out.reshape(x.shape)
