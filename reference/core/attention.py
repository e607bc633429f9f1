import math

import torch

from harness.author import mistake, right


def scaled_dot_product_attention(Q, K, V):
    scores = Q @ K.transpose(-2, -1) / math.sqrt(Q.shape[-1])  # (B, Sq, Sk)
    return torch.softmax(scores, dim=-1) @ V


@right
def by_logsumexp(Q, K, V):
    scores = torch.einsum("bid,bjd->bij", Q * Q.shape[-1] ** -0.5, K)
    return torch.bmm((scores - scores.logsumexp(-1, keepdim=True)).exp(), V)


@right
def by_broadcasting_and_dividing_last(Q, K, V):
    scores = (Q[:, :, None] * K[:, None]).sum(-1) / math.sqrt(Q.shape[-1])
    weights = (scores - scores.amax(-1, keepdim=True)).exp()
    return (weights[..., None] * V[:, None]).sum(2) / weights.sum(-1, keepdim=True)


@mistake("The scores are not scaled. Divide them by √d before the softmax.")
def unscaled(Q, K, V):
    return (Q @ K.mT).softmax(-1) @ V


@mistake("The scores are divided by d. They should be divided by √d.")
def divided_by_d(Q, K, V):
    return (Q @ K.mT / Q.shape[-1]).softmax(-1) @ V


@mistake("The scores are multiplied by √d. They should be divided by it.")
def multiplied_by_root(Q, K, V):
    return (Q @ K.mT * math.sqrt(Q.shape[-1])).softmax(-1) @ V


@mistake("The scale uses the width of the values. It should use d, the width of a query.")
def scaled_by_value_width(Q, K, V):
    return (Q @ K.mT / math.sqrt(V.shape[-1])).softmax(-1) @ V


@mistake("The scale uses the number of keys. It should use d, the width of a query.")
def scaled_by_length(Q, K, V):
    return (Q @ K.mT / math.sqrt(K.shape[1])).softmax(-1) @ V


@mistake("The division by √d comes after the softmax. It belongs inside, on the scores.")
def scaled_after_softmax(Q, K, V):
    return (Q @ K.mT).softmax(-1) @ V / math.sqrt(Q.shape[-1])


@mistake("The softmax runs over the queries. It should run over the keys, the last axis.")
def softmax_over_queries(Q, K, V):
    return _scores(Q, K).softmax(-2) @ V


@mistake("exp overflows or underflows on large scores. Subtract each row's maximum first.")
def bare_exp(Q, K, V):
    weights = _scores(Q, K).exp()
    return weights / weights.sum(-1, keepdim=True) @ V


@mistake("No gradient passes through the weights, so Q and K would never learn.")
def detached_weights(Q, K, V):
    return _scores(Q, K).softmax(-1).detach() @ V


def _scores(Q, K):
    return Q @ K.mT / math.sqrt(Q.shape[-1])
