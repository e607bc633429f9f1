- label: right
  note: "A dense path when every expert is used, and sparse dispatch that skips idle experts."
  code: |
    import torch
    from torch import nn

    class MixtureOfExperts(nn.Module):
        def __init__(self, d_model, d_ff, num_experts, top_k=2):
            super().__init__()
            self.top_k = min(top_k, num_experts)
            self.router = nn.Linear(d_model, num_experts)
            self.experts = nn.ModuleList(
                nn.Sequential(nn.Linear(d_model, d_ff), nn.ReLU(), nn.Linear(d_ff, d_model)) for _ in range(num_experts))

        def forward(self, x):
            tokens = x.reshape(-1, x.shape[-1])
            logits = self.router(tokens)
            if self.top_k == len(self.experts):
                answers = torch.stack([expert(tokens) for expert in self.experts], 1)
                return (logits.softmax(-1)[..., None] * answers).sum(1).reshape(x.shape)
            top, chosen = logits.topk(self.top_k, -1)
            weights, out = top.softmax(-1), torch.zeros_like(tokens)
            for e, expert in enumerate(self.experts):
                rows, slots = (chosen == e).nonzero(as_tuple=True)
                if len(rows):
                    out = out.index_add(0, rows, weights[rows, slots, None] * expert(tokens[rows]))
            return out.reshape(x.shape)
