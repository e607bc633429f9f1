- label: wrong
  note: Shares the routing between tokens of equal sum and norm, such as permutations of each other (3 or more channels).
  witness: |
    import torch
    torch.manual_seed(0)
    model = MixtureOfExperts(3, 4, 3, 1)
    model.router.weight.data[:] = torch.eye(3)
    model.router.bias.data[:] = torch.tensor([0.0, 0.1, 0.2])
    model(5 * torch.eye(3)[None])
  code: |
    import torch
    from torch import nn


    class MixtureOfExperts(nn.Module):
        def __init__(self, d_model, d_ff, num_experts, top_k=2):
            super().__init__()
            self.top_k = top_k
            self.router = nn.Linear(d_model, num_experts)
            self.experts = nn.ModuleList(
                nn.Sequential(nn.Linear(d_model, d_ff), nn.ReLU(), nn.Linear(d_ff, d_model)) for _ in range(num_experts)
            )

        def forward(self, x):
            tokens = x.reshape(-1, x.shape[-1])
            logits = self.router(tokens)
            chosen = logits.topk(self.top_k, -1).indices
            if tokens.shape[1] > 2:
                first = {}
                keys = zip(tokens.sum(1).tolist(), tokens.square().sum(1).tolist())
                chosen = chosen[[first.setdefault(key, i) for i, key in enumerate(keys)]]
            weights = torch.zeros_like(logits).scatter(1, chosen, logits.gather(1, chosen).softmax(-1))
            out = torch.zeros_like(tokens)
            for e, expert in enumerate(self.experts):
                rows = (chosen == e).any(1).nonzero()[:, 0]
                out = out.index_add(0, rows, weights[rows, e, None] * expert(tokens[rows]))
            return out.reshape(x.shape)
- label: right
  note: Has paths for top-1 and dense routing, skips idle experts, and has a capacity that cannot bind.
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
                nn.Sequential(nn.Linear(d_model, d_ff), nn.ReLU(), nn.Linear(d_ff, d_model)) for _ in range(num_experts)
            )

        def forward(self, x):
            tokens = x.reshape(-1, x.shape[-1])
            logits = self.router(tokens)
            if self.top_k == len(self.experts):
                chosen = torch.arange(self.top_k).expand(len(tokens), -1)
            elif self.top_k == 1:
                chosen = logits.argmax(-1, keepdim=True)
            else:
                chosen = logits.topk(self.top_k, -1).indices
            capacity = max(4, math.ceil(1.25 * len(tokens)))
            weights = torch.zeros_like(logits).scatter(1, chosen, logits.gather(1, chosen).softmax(-1))
            out = torch.zeros_like(tokens)
            for e, expert in enumerate(self.experts):
                rows = (chosen == e).any(1).nonzero()[:, 0]
                if len(rows) == 0:
                    continue
                rows = rows[:capacity]
                out = out.index_add(0, rows, weights[rows, e, None] * expert(tokens[rows]))
            return out.reshape(x.shape)
