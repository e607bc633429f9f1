import torch
import torch.nn.functional as F

from harness.author import mistake, right


def linear_attention(Q, K, V):
    q, k = F.elu(Q) + 1, F.elu(K) + 1
    # Summing over the keys first leaves nothing whose size depends on S twice.
    summary = k.transpose(-2, -1) @ V  # (B, d, dv)
    key_total = k.sum(dim=1, keepdim=True)  # (B, 1, d)
    normaliser = torch.sum(q * key_total, dim=-1, keepdim=True)
    return q @ summary / (normaliser + 1e-6)


@right
def by_outer_products(Q, K, V):
    q, k = (torch.where(x > 0, x + 1, x.clamp(max=0).exp()) for x in (Q, K))
    summary = (k[..., None] * V[:, :, None]).sum(1)
    inverse = 1 / (torch.einsum("bid,bd->bi", q, k.sum(1)) + 1e-6)
    return torch.einsum("bid,bde->bie", q * inverse[..., None], summary)


@right
def one_query_at_a_time(Q, K, V):
    k, rows = _phi(K), []
    for q in _phi(Q).split(1, dim=1):
        a = q @ k.mT
        rows.append(a / (a.sum(-1, keepdim=True) + 1e-6) @ V)
    return torch.cat(rows, dim=1)


@mistake("The result is not normalised. Divide row i by the sum of its a_ij, plus 1e-6.")
def unnormalised(Q, K, V):
    return _phi(Q) @ (_phi(K).mT @ V)


@mistake("The result is divided by S. Row i should be divided by the sum of its a_ij, plus 1e-6.")
def divided_by_length(Q, K, V):
    return _phi(Q) @ (_phi(K).mT @ V) / Q.shape[1]


@mistake("The features are elu(x), which can be negative. They should be elu(x) + 1.")
def no_plus_one(Q, K, V):
    return _mix(F.elu(Q), F.elu(K), V)


@mistake("The features are relu(x) + 1. They should be elu(x) + 1, which is exp(x) below zero.")
def relu_features(Q, K, V):
    return _mix(Q.relu() + 1, K.relu() + 1, V)


@mistake("The queries are divided by √d before φ. Linear attention has no such scale.")
def scaled_queries(Q, K, V):
    return linear_attention(Q * Q.shape[-1] ** -0.5, K, V)


@mistake("The values pass through φ too. Only the queries and the keys should.")
def features_of_values(Q, K, V):
    return linear_attention(Q, K, _phi(V))


@mistake("The normaliser of row i holds only key i. It should sum over all the keys.")
def own_key_only(Q, K, V):
    q, k = _phi(Q), _phi(K)
    return q @ (k.mT @ V) / ((q * k).sum(-1, keepdim=True) + 1e-6)


@mistake(
    "This is causal linear attention, which autoregressive models use: row i sums over the keys j "
    "≤ i. This problem asks for sums over all the keys."
)
def causal(Q, K, V):
    q, k = _phi(Q), _phi(K)
    summaries = (k[..., None] * V[:, :, None]).cumsum(1)
    return (q[..., None] * summaries).sum(2) / ((q * k.cumsum(1)).sum(-1, keepdim=True) + 1e-6)


@mistake(
    "The values are summed with the features of the queries. Each value belongs with its key's."
)
def values_paired_with_queries(Q, K, V):
    q, k = _phi(Q), _phi(K)
    return q @ (q.mT @ V) / (q @ k.sum(1)[..., None] + 1e-6)


def _phi(x):
    return F.elu(x) + 1


def _mix(q, k, V):
    return q @ (k.mT @ V) / (q @ k.sum(1)[..., None] + 1e-6)
