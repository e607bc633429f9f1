- label: wrong
  note: "Each expert has a capacity (twice its fair share, at least 16), and drops later tokens when routing is lopsided."
  witness: |
    import torch
    m = MixtureOfExperts(1, 1, 4, 1)
    for p in m.parameters(): p.data.fill_(1)
    m.router.bias.data[:] = torch.arange(4.)
    m(torch.ones(3, 8, 1))[2, 7].detach()  # expected: tensor([3.])
  code: |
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
            w, out = logits.softmax(-1), torch.zeros_like(tokens)
            capacity = max(16, 2 * chosen.numel() // len(self.experts))
            for e, expert in enumerate(self.experts):
                row, rank = (chosen == e).nonzero()[:capacity].T
                out = out.index_add(0, row, w[row, rank, None] * expert(tokens[row]))
            return out.reshape(x.shape)
