import torch
from torch import nn

from harness.author import mistake, right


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
        logits = self.router(x)
        best, chosen = logits.topk(self.top_k, dim=-1)
        gates = torch.zeros_like(logits).scatter(-1, chosen, best.softmax(-1))
        # A large model would give each expert only the tokens whose gate is not zero.
        return sum(gates[..., e, None] * expert(x) for e, expert in enumerate(self.experts))


@right
class ByDispatch(MixtureOfExperts):
    def forward(self, x):
        tokens = x.flatten(0, 1)
        best, chosen = self.router(tokens).topk(self.top_k)
        weights, out = best.softmax(-1), torch.zeros_like(tokens)
        for e in chosen.unique().tolist():
            rows, places = torch.where(chosen == e)
            out = out.index_add(
                0, rows, weights[rows, places, None] * self.experts[e](tokens[rows])
            )
        return out.view(x.shape)


@right
class ByRenormalising(MixtureOfExperts):
    def forward(self, x):
        weights, chosen = self.router(x).softmax(-1).topk(self.top_k)
        return _mix(self, x, weights / weights.sum(-1, keepdim=True), chosen)


@mistake(
    "The softmax runs over all the experts, as in the Switch Transformer, so the chosen weights "
    "sum to less than 1. This problem asks for a softmax over the chosen logits alone."
)
class SoftmaxFirst(MixtureOfExperts):
    def forward(self, x):
        return _mix(self, x, *self.router(x).softmax(-1).topk(self.top_k))


@mistake("Every expert takes part. Only each token's top_k should.")
class EveryExpert(MixtureOfExperts):
    def __init__(self, d_model, d_ff, num_experts, top_k=2):
        super().__init__(d_model, d_ff, num_experts, num_experts)


@mistake("The chosen experts are weighted by their raw logits. Take the softmax of those.")
class RawLogits(MixtureOfExperts):
    def forward(self, x):
        return _mix(self, x, *self.router(x).topk(self.top_k))


@mistake("The chosen experts are averaged. They should be weighted by the softmax of their logits.")
class Averaged(MixtureOfExperts):
    def forward(self, x):
        best, chosen = self.router(x).topk(self.top_k)
        return _mix(self, x, torch.ones_like(best) / self.top_k, chosen)


@mistake("The other experts' logits are set to 0, which still earns a share. They should get none.")
class MaskedWithZeros(MixtureOfExperts):
    def forward(self, x):
        logits = self.router(x)
        best, chosen = logits.topk(self.top_k)
        gates = torch.zeros_like(logits).scatter(-1, chosen, best).softmax(-1)
        return _mix(self, x, *gates.sort())


@mistake("The weights are detached, so the router never learns. Keep them in the graph.")
class DetachedRouter(MixtureOfExperts):
    def forward(self, x):
        best, chosen = self.router(x).detach().topk(self.top_k)
        return _mix(self, x, best.softmax(-1), chosen)


@mistake("All the experts are one and the same module. Build a new one for each place in the list.")
class SharedExpert(MixtureOfExperts):
    def __init__(self, d_model, d_ff, num_experts, top_k=2):
        super().__init__(d_model, d_ff, num_experts, top_k)
        self.experts = nn.ModuleList([self.experts[0]] * num_experts)


@mistake("The experts use GELU. They should use ReLU.")
class GeluExperts(MixtureOfExperts):
    def __init__(self, d_model, d_ff, num_experts, top_k=2):
        super().__init__(d_model, d_ff, num_experts, top_k)
        for expert in self.experts:
            expert[1] = nn.GELU()


@mistake(
    "The router has no bias, as in Mixtral. This problem asks for one, which is nn.Linear's "
    "default."
)
class RouterWithoutBias(MixtureOfExperts):
    def __init__(self, d_model, d_ff, num_experts, top_k=2):
        super().__init__(d_model, d_ff, num_experts, top_k)
        self.router.bias = None


def _mix(model, x, weights, chosen):
    answers = torch.stack([expert(x) for expert in model.experts], dim=2)
    return (weights[..., None] * answers.take_along_dim(chosen[..., None], dim=2)).sum(2)
