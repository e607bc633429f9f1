- label: wrong
  note: "Under sparse routing an expert takes at most 21 tokens, so later ones are dropped when nearly all of 24 tokens choose it."
  witness: |
    m = MixtureOfExperts(1, 1, 2, top_k=1)
    for p in m.parameters(): p.data.fill_(1)
    m.router.bias.data[0] = 5
    m(torch.ones(3, 8, 1))[-1, -1].detach()  # expected: tensor([3.])
  code: |
    import torch
    from torch import nn


    CAPACITY = 21


    class MixtureOfExperts(nn.Module):
        def __init__(self, d_model, d_ff, num_experts, top_k=2):
            super().__init__()
            self.top_k = top_k
            self.router = nn.Linear(d_model, num_experts)
            self.experts = nn.ModuleList(
                nn.Sequential(nn.Linear(d_model, d_ff), nn.ReLU(), nn.Linear(d_ff, d_model)) for _ in range(num_experts)
            )

        def forward(self, x):
            tokens = x.flatten(0, 1)
            logits, chosen = self.router(tokens).topk(self.top_k, -1)
            weights, out = logits.softmax(-1), torch.zeros_like(tokens)
            for e, expert in enumerate(self.experts):
                rows, slots = torch.where(chosen == e)
                if self.top_k < len(self.experts):
                    rows, slots = rows[:CAPACITY], slots[:CAPACITY]
                out = out.index_add(0, rows, weights[rows, slots, None] * expert(tokens[rows]))
            return out.reshape(x.shape)
