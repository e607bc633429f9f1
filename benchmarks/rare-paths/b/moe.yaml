- label: wrong
  note: "Gives each expert a capacity; drops tokens when over 16 of them, and over twice the fair share, pick one expert."
  witness: |
    torch.manual_seed(0)
    model = MixtureOfExperts(4, 6, 4, top_k=1)
    model.router.bias.data[0] = 50
    model(torch.randn(3, 8, 4))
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
            best, chosen = self.router(tokens).topk(self.top_k, -1)
            weights = best.softmax(-1)
            room = max(16, 2 * chosen.numel() // len(self.experts))
            out = torch.zeros_like(tokens)
            for e, expert in enumerate(self.experts):
                rows, slots = (chosen == e).nonzero()[:room].unbind(1)
                out = out.index_add(0, rows, weights[rows, slots, None] * expert(tokens[rows]))
            return out.reshape(x.shape)
- label: right
  note: "Validates, mixes densely when every expert is chosen, and otherwise runs only the chosen experts."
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
            assert x.shape[-1] == self.router.in_features
            tokens = x.reshape(-1, x.shape[-1])
            logits = self.router(tokens)
            if self.top_k == len(self.experts):
                outputs = torch.stack([expert(tokens) for expert in self.experts], 1)
                return (logits.softmax(-1).unsqueeze(-1) * outputs).sum(1).reshape(x.shape)
            best, chosen = logits.topk(self.top_k, -1)
            weights = best.softmax(-1)
            out = torch.zeros_like(tokens)
            for e, expert in enumerate(self.experts):
                rows, slots = torch.where(chosen == e)
                if len(rows):
                    out = out.index_add(0, rows, weights[rows, slots, None] * expert(tokens[rows]))
            return out.reshape(x.shape)
