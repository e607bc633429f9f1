- label: wrong
  note: "Each expert has a capacity of twice its fair share (at least 16), and tokens beyond that are dropped."
  witness: |
    m = MixtureOfExperts(1, 1, 4, 1)
    for p in m.parameters(): p.data.fill_(1)
    m.router.bias.data[:] = torch.arange(4.)
    m(torch.ones(3, 8, 1))[2, 7].detach()  # expected: tensor([3.])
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
            flat = x.reshape(-1, x.shape[-1])
            logits, chosen = self.router(flat).topk(self.top_k, -1)
            weights, out = logits.softmax(-1), torch.zeros_like(flat)
            capacity = max(16, math.ceil(2 * chosen.numel() / len(self.experts)))
            for e, expert in enumerate(self.experts):
                token, slot = (chosen == e).nonzero()[:capacity].unbind(1)
                out = out.index_add(0, token, weights[token, slot, None] * expert(flat[token]))
            return out.reshape(x.shape)
