- label: right
  note: loops over slots and experts with boolean masks
  code: |
    import torch
    import torch.nn as nn


    class MixtureOfExperts(nn.Module):
        def __init__(self, d_model, d_ff, num_experts, top_k=2):
            super().__init__()
            self.top_k = top_k
            self.router = nn.Linear(d_model, num_experts)
            self.experts = nn.ModuleList([
                nn.Sequential(nn.Linear(d_model, d_ff), nn.ReLU(), nn.Linear(d_ff, d_model))
                for _ in range(num_experts)
            ])

        def forward(self, x):
            B, S, D = x.shape
            flat = x.reshape(-1, D)
            logits = self.router(flat)
            top_vals, top_idx = logits.topk(self.top_k, dim=-1)
            weights = torch.softmax(top_vals, dim=-1)
            out = torch.zeros_like(flat)
            for k in range(self.top_k):
                for e, expert in enumerate(self.experts):
                    mask = top_idx[:, k] == e
                    if mask.any():
                        out[mask] += weights[mask, k:k + 1] * expert(flat[mask])
            return out.reshape(B, S, D)
- label: right
  note: Mixtral style, an Expert class, renormalised top-k and index_add_
  code: |
    import torch
    import torch.nn as nn
    import torch.nn.functional as F


    class Expert(nn.Module):
        def __init__(self, d_model, d_ff):
            super().__init__()
            self.w1 = nn.Linear(d_model, d_ff)
            self.w2 = nn.Linear(d_ff, d_model)

        def forward(self, x):
            return self.w2(F.relu(self.w1(x)))


    class MixtureOfExperts(nn.Module):
        def __init__(self, d_model, d_ff, num_experts, top_k=2):
            super().__init__()
            self.num_experts = num_experts
            self.top_k = top_k
            self.router = nn.Linear(d_model, num_experts)
            self.experts = nn.ModuleList(Expert(d_model, d_ff) for _ in range(num_experts))

        def forward(self, x):
            tokens = x.reshape(-1, x.size(-1))
            probs = F.softmax(self.router(tokens), dim=-1)
            weights, chosen = torch.topk(probs, self.top_k, dim=-1)
            weights = weights / weights.sum(dim=-1, keepdim=True)
            out = torch.zeros_like(tokens)
            for e, expert in enumerate(self.experts):
                row, slot = torch.where(chosen == e)
                out.index_add_(0, row, expert(tokens[row]) * weights[row, slot, None])
            return out.reshape(x.shape)
- label: right
  note: dense, logits scattered into minus infinity, einsum
  code: |
    import torch
    import torch.nn as nn


    class MixtureOfExperts(nn.Module):
        def __init__(self, d_model, d_ff, num_experts, top_k=2):
            super().__init__()
            self.top_k = top_k
            self.router = nn.Linear(d_model, num_experts)
            self.experts = nn.ModuleList([
                nn.Sequential(nn.Linear(d_model, d_ff), nn.ReLU(), nn.Linear(d_ff, d_model))
                for _ in range(num_experts)
            ])

        def forward(self, x):
            logits = self.router(x)
            values, indices = logits.topk(self.top_k, dim=-1)
            gates = torch.full_like(logits, float("-inf")).scatter(-1, indices, values).softmax(-1)
            outputs = torch.stack([expert(x) for expert in self.experts], dim=2)
            return torch.einsum("bse,bsed->bsd", gates, outputs)
- label: wrong
  note: softmax over all experts, not renormalised
  code: |
    import torch
    import torch.nn as nn
    import torch.nn.functional as F


    class Expert(nn.Module):
        def __init__(self, d_model, d_ff):
            super().__init__()
            self.w1 = nn.Linear(d_model, d_ff)
            self.w2 = nn.Linear(d_ff, d_model)

        def forward(self, x):
            return self.w2(F.relu(self.w1(x)))


    class MixtureOfExperts(nn.Module):
        def __init__(self, d_model, d_ff, num_experts, top_k=2):
            super().__init__()
            self.num_experts = num_experts
            self.top_k = top_k
            self.router = nn.Linear(d_model, num_experts)
            self.experts = nn.ModuleList(Expert(d_model, d_ff) for _ in range(num_experts))

        def forward(self, x):
            tokens = x.reshape(-1, x.size(-1))
            probs = F.softmax(self.router(tokens), dim=-1)
            weights, chosen = torch.topk(probs, self.top_k, dim=-1)
            out = torch.zeros_like(tokens)
            for e, expert in enumerate(self.experts):
                row, slot = torch.where(chosen == e)
                out.index_add_(0, row, expert(tokens[row]) * weights[row, slot, None])
            return out.reshape(x.shape)
- label: wrong
  note: assigns where it should add
  code: |
    import torch
    import torch.nn as nn


    class MixtureOfExperts(nn.Module):
        def __init__(self, d_model, d_ff, num_experts, top_k=2):
            super().__init__()
            self.top_k = top_k
            self.router = nn.Linear(d_model, num_experts)
            self.experts = nn.ModuleList([
                nn.Sequential(nn.Linear(d_model, d_ff), nn.ReLU(), nn.Linear(d_ff, d_model))
                for _ in range(num_experts)
            ])

        def forward(self, x):
            B, S, D = x.shape
            flat = x.reshape(-1, D)
            logits = self.router(flat)
            top_vals, top_idx = logits.topk(self.top_k, dim=-1)
            weights = torch.softmax(top_vals, dim=-1)
            out = torch.zeros_like(flat)
            for k in range(self.top_k):
                for e, expert in enumerate(self.experts):
                    mask = top_idx[:, k] == e
                    if mask.any():
                        out[mask] = weights[mask, k:k + 1] * expert(flat[mask])
            return out.reshape(B, S, D)
- label: wrong
  note: literal exp overflows on huge logits
  code: |
    import torch
    import torch.nn as nn


    class MixtureOfExperts(nn.Module):
        def __init__(self, d_model, d_ff, num_experts, top_k=2):
            super().__init__()
            self.top_k = top_k
            self.router = nn.Linear(d_model, num_experts)
            self.experts = nn.ModuleList([
                nn.Sequential(nn.Linear(d_model, d_ff), nn.ReLU(), nn.Linear(d_ff, d_model))
                for _ in range(num_experts)
            ])

        def forward(self, x):
            B, S, D = x.shape
            flat = x.reshape(-1, D)
            logits = self.router(flat)
            top_vals, top_idx = logits.topk(self.top_k, dim=-1)
            weights = top_vals.exp() / top_vals.exp().sum(-1, keepdim=True)
            out = torch.zeros_like(flat)
            for k in range(self.top_k):
                for e, expert in enumerate(self.experts):
                    mask = top_idx[:, k] == e
                    if mask.any():
                        out[mask] += weights[mask, k:k + 1] * expert(flat[mask])
            return out.reshape(B, S, D)
- label: wrong
  note: masks with -1e4, which beats very negative logits
  code: |
    import torch
    import torch.nn as nn


    class MixtureOfExperts(nn.Module):
        def __init__(self, d_model, d_ff, num_experts, top_k=2):
            super().__init__()
            self.top_k = top_k
            self.router = nn.Linear(d_model, num_experts)
            self.experts = nn.ModuleList([
                nn.Sequential(nn.Linear(d_model, d_ff), nn.ReLU(), nn.Linear(d_ff, d_model))
                for _ in range(num_experts)
            ])

        def forward(self, x):
            logits = self.router(x)
            values, indices = logits.topk(self.top_k, dim=-1)
            gates = torch.full_like(logits, -1e4).scatter(-1, indices, values).softmax(-1)
            outputs = torch.stack([expert(x) for expert in self.experts], dim=2)
            return torch.einsum("bse,bsed->bsd", gates, outputs)
