- label: wrong
  note: "Gives each expert a capacity of twice its fair share, at least 16 tokens; drops tokens when routing is lopsided on a large batch."
  witness: |
    torch.manual_seed(0)
    m = MixtureOfExperts(4, 6, 4, 1)
    m.router.bias.data[0] = 50
    m(torch.randn(3, 8, 4))
  code: |
    import torch
    from torch import nn


    class MixtureOfExperts(nn.Module):
        def __init__(self, d_model, d_ff, num_experts, top_k=2):
            super().__init__()
            self.top_k = top_k
            self.router = nn.Linear(d_model, num_experts)
            self.experts = nn.ModuleList(
                nn.Sequential(nn.Linear(d_model, d_ff), nn.ReLU(), nn.Linear(d_ff, d_model))
                for _ in range(num_experts)
            )

        def forward(self, x):
            tokens = x.reshape(-1, x.shape[-1])
            logits = self.router(tokens)
            best, chosen = logits.topk(self.top_k, dim=-1)
            weights = best.softmax(-1)
            capacity = max(16, 2 * chosen.numel() // len(self.experts))
            out = torch.zeros_like(tokens)
            for e, expert in enumerate(self.experts):
                rows, slots = (chosen == e).nonzero(as_tuple=True)
                rows, slots = rows[:capacity], slots[:capacity]
                if len(rows):
                    out = out.index_add(0, rows, weights[rows, slots, None] * expert(tokens[rows]))
            return out.reshape(x.shape)
- label: right
  note: "Sends each expert only its own tokens, with a dense path when every expert is chosen."
  code: |
    import torch
    from torch import nn


    class MixtureOfExperts(nn.Module):
        def __init__(self, d_model, d_ff, num_experts, top_k=2):
            super().__init__()
            if not 1 <= top_k <= num_experts:
                raise ValueError("top_k must lie in [1, num_experts]")
            self.top_k = top_k
            self.router = nn.Linear(d_model, num_experts)
            self.experts = nn.ModuleList(
                nn.Sequential(nn.Linear(d_model, d_ff), nn.ReLU(), nn.Linear(d_ff, d_model))
                for _ in range(num_experts)
            )

        def forward(self, x):
            tokens = x.reshape(-1, x.shape[-1])
            logits = self.router(tokens)
            if self.top_k == len(self.experts):
                answers = torch.stack([expert(tokens) for expert in self.experts], 1)
                return (logits.softmax(-1)[..., None] * answers).sum(1).reshape(x.shape)
            best, chosen = logits.topk(self.top_k, dim=-1)
            weights = best.softmax(-1)
            out = torch.zeros_like(tokens)
            for e, expert in enumerate(self.experts):
                rows, slots = (chosen == e).nonzero(as_tuple=True)
                if len(rows):
                    out = out.index_add(0, rows, weights[rows, slots, None] * expert(tokens[rows]))
            return out.reshape(x.shape)
