- label: wrong
  note: "Gives each expert a capacity of twice its fair share, at least 16; when routing is lopsided on a large batch the last tokens lose that expert."
  witness: |
    m = MixtureOfExperts(1, 2, 8, 1)
    m(torch.ones(3, 8, 1))[-1, -1]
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
            weights = logits.softmax(-1)
            capacity = max(16, math.ceil(2 * chosen.numel() / len(self.experts)))
            out = torch.zeros_like(flat)
            for e, expert in enumerate(self.experts):
                token, slot = (chosen == e).nonzero()[:capacity].unbind(1)
                if len(token):
                    out = out.index_add(0, token, weights[token, slot, None] * expert(flat[token]))
            return out.reshape(x.shape)
