- label: wrong
  note: "The experts that were not chosen are masked with -1e4, so they take the weight when all of a token's logits lie below that."
  witness: |
    import torch
    model = MixtureOfExperts(1, 1, 2, top_k=1)
    model.router.weight.data[:], model.router.bias.data[:] = torch.tensor([[-2.0], [-3.0]]), 0
    for expert, answer in zip(model.experts, [10, 20]):
        expert[2].weight.data[:], expert[2].bias.data[:] = 0, answer
    model(torch.tensor([[[10000.0]]])).detach()  # right: tensor([[[10.]]])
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
            logits = self.router(x)
            top, chosen = logits.topk(self.top_k, -1)
            weights = torch.full_like(logits, -1e4).scatter(-1, chosen, top).softmax(-1)
            return (torch.stack([expert(x) for expert in self.experts], -1) * weights[..., None, :]).sum(-1)
