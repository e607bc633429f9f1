- label: wrong
  note: "Gives each expert a capacity, as Switch Transformer does, so tokens are dropped when more than 16 crowd one expert."
  witness: |
    y = MixtureOfExperts(2, 2, 8, 1)(torch.ones(3, 8, 2))
    y[0, 0], y[-1, -1]  # should be equal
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
            logits, chosen = self.router(tokens).topk(self.top_k, -1)
            weights = logits.softmax(-1)
            capacity = max(16, math.ceil(2.0 * chosen.numel() / len(self.experts)))
            out = torch.zeros_like(tokens)
            for e, expert in enumerate(self.experts):
                rows, slots = (chosen == e).nonzero()[:capacity].unbind(1)
                out = out.index_add(0, rows, weights[rows, slots, None] * expert(tokens[rows]))
            return out.reshape(x.shape)
