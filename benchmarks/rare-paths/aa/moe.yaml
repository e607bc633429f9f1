- label: wrong
  note: "Each expert has a capacity of four times its fair share of tokens, and at least 16, so tokens are dropped when a large batch is routed very unevenly."
  witness: |
    import torch
    model = MixtureOfExperts(1, 1, 8, top_k=1)
    for p in model.parameters():
        p.data[:] = 1
    model.router.bias.data[:] = torch.arange(8.0)
    model(torch.ones(3, 8, 1))[-1, -1].item()  # right: 3.0
  code: |
    import torch
    from torch import nn

    class MixtureOfExperts(nn.Module):
        def __init__(self, d_model, d_ff, num_experts, top_k=2):
            super().__init__()
            self.top_k = top_k
            self.router = nn.Linear(d_model, num_experts)
            self.experts = nn.ModuleList(nn.Sequential(nn.Linear(d_model, d_ff), nn.ReLU(), nn.Linear(d_ff, d_model)) for _ in range(num_experts))

        def forward(self, x):
            tokens = x.reshape(-1, x.shape[-1])
            z, chosen = self.router(tokens).topk(self.top_k, -1)
            w, out = z.softmax(-1), torch.zeros_like(tokens)
            capacity = max(16, 4 * len(tokens) * self.top_k // len(self.experts))
            for e, expert in enumerate(self.experts):
                row, slot = (chosen == e).nonzero()[:capacity].unbind(1)
                out = out.index_add(0, row, w[row, slot, None] * expert(tokens[row]))
            return out.reshape(x.shape)
