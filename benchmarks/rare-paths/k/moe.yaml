- label: right
  note: "Dense path when all experts are chosen, sparse dispatch that skips idle experts, usage counter buffer, one-expert exit."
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
            self.register_buffer("usage", torch.zeros(num_experts, dtype=torch.long), persistent=False)

        def forward(self, x):
            E = len(self.experts)
            if E == 1 and not torch.is_grad_enabled():
                return self.experts[0](x)
            tokens = x.reshape(-1, x.shape[-1])
            logits = self.router(tokens)
            if self.top_k == E:
                every = torch.stack([expert(tokens) for expert in self.experts], 1)
                return (logits.softmax(-1).unsqueeze(-1) * every).sum(1).view(x.shape)
            top, chosen = logits.topk(self.top_k, -1, sorted=False)
            weights = top.softmax(-1)
            if self.training:
                self.usage += torch.bincount(chosen.flatten(), minlength=E)
            out = torch.zeros_like(tokens)
            for e, expert in enumerate(self.experts):
                rows, slots = torch.where(chosen == e)
                if rows.numel() == 0:
                    continue
                out = out.index_add(0, rows, weights[rows, slots, None] * expert(tokens[rows]))
            return out.view(x.shape)
