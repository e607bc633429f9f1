- label: wrong
  note: "Experts that were not chosen get the logit -1e4, so they win when all of a token's logits lie below that."
  witness: |
    m = MixtureOfExperts(1, 1, 2, 1)
    m.router.weight.data[:] = torch.tensor([[1.0], [2.0]])
    for e, answer in zip(m.experts, [10, 20]):
        e[2].weight.data[:], e[2].bias.data[:] = 0, answer
    m(torch.tensor([[[-2e4]]])).detach()  # expected: tensor([[[10.]]])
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
            z = self.router(x)
            top, index = z.topk(self.top_k, -1)
            w = torch.full_like(z, -1e4).scatter(-1, index, top).softmax(-1)
            return (torch.stack([e(x) for e in self.experts], -1) * w[..., None, :]).sum(-1)
