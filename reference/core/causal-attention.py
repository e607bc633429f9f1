import math

import torch

from harness.author import mistake, right


def causal_attention(Q, K, V):
    _, S, d = Q.shape
    scores = Q @ K.transpose(-2, -1) / math.sqrt(d)
    position = torch.arange(S, device=Q.device)
    future = position > position[:, None]  # true at [i, j] when key j comes after query i
    return scores.masked_fill(future, -math.inf).softmax(dim=-1) @ V


@right
def by_adding_a_finite_mask(Q, K, V):
    scores = torch.einsum("bid,bjd->bij", Q * Q.shape[-1] ** -0.5, K) - 1e9 * _future(Q)
    return (scores - scores.logsumexp(-1, keepdim=True)).exp() @ V


@right
def one_query_at_a_time(Q, K, V):
    rows = [
        _scores(Q[:, i : i + 1], K[:, : i + 1]).softmax(-1) @ V[:, : i + 1]
        for i in range(Q.shape[1])
    ]
    return torch.cat(rows, dim=1)


@mistake("The scores are not scaled. Divide them by √d before the softmax.")
def unscaled(Q, K, V):
    return _attend(Q @ K.mT, _future(Q), V)


@mistake("The scores are divided by d. They should be divided by √d.")
def divided_by_d(Q, K, V):
    return _attend(Q @ K.mT / Q.shape[-1], _future(Q), V)


@mistake("The scale uses the width of the values. It should use d, the width of a query.")
def scaled_by_value_width(Q, K, V):
    return _attend(Q @ K.mT / math.sqrt(V.shape[-1]), _future(Q), V)


@mistake("Every query sees every key: the mask has no effect. Note that masked_fill makes a copy.")
def unmasked(Q, K, V):
    return _scores(Q, K).softmax(-1) @ V


@mistake("The mask hides the past and shows the future. Query i should see the keys j ≤ i.")
def mask_transposed(Q, K, V):
    return _attend(_scores(Q, K), _future(Q).T, V)


@mistake("The mask hides each query's own key, which leaves the first with none. Hide only j > i.")
def diagonal_hidden(Q, K, V):
    return _attend(_scores(Q, K), ~_future(Q).T, V)


@mistake("Later keys get a score of 0, which still earns weight. Their score should be −inf.")
def masked_with_zero(Q, K, V):
    return _scores(Q, K).tril().softmax(-1) @ V


@mistake("The mask comes after the softmax, so the weights sum to less than 1. Mask the scores.")
def masked_after_softmax(Q, K, V):
    return _scores(Q, K).softmax(-1).tril() @ V


@mistake("The softmax runs over the queries. It should run over the keys, the last axis.")
def softmax_over_queries(Q, K, V):
    return _scores(Q, K).masked_fill(_future(Q), -math.inf).softmax(-2) @ V


def _scores(Q, K):
    return Q @ K.mT / math.sqrt(Q.shape[-1])


def _future(Q):
    return torch.ones(Q.shape[1], Q.shape[1], dtype=torch.bool, device=Q.device).triu(1)


def _attend(scores, hidden, V):
    return scores.masked_fill(hidden, -math.inf).softmax(-1) @ V
