import math

import torch

from harness.author import mistake, right


def sliding_window_attention(Q, K, V, window_size):
    _, S, d = Q.shape
    scores = Q @ K.transpose(-2, -1) / math.sqrt(d)
    position = torch.arange(S, device=Q.device)
    too_far = (position[:, None] - position).abs() > window_size
    return scores.masked_fill(too_far, -math.inf).softmax(dim=-1) @ V


@right
def by_adding_a_finite_band(Q, K, V, window_size):
    band = Q.new_ones(Q.shape[1], Q.shape[1]).tril(window_size).triu(-window_size)
    scores = (Q * Q.shape[-1] ** -0.5) @ K.mT - 1e9 * (1 - band)
    return (scores - scores.logsumexp(-1, keepdim=True)).exp() @ V


@right
def one_window_at_a_time(Q, K, V, window_size):
    rows = []
    for i in range(Q.shape[1]):
        near = slice(max(0, i - window_size), i + window_size + 1)
        rows.append(_scores(Q[:, i : i + 1], K[:, near]).softmax(-1) @ V[:, near])
    return torch.cat(rows, dim=1)


@right
def by_the_dense_built_in(Q, K, V, window_size):
    visible = _lag(Q).abs() <= window_size
    return torch.nn.functional.scaled_dot_product_attention(Q, K, V, attn_mask=visible)


@mistake(
    "The window looks only backwards, as in decoders such as Mistral. This problem asks for one "
    "that reaches window_size keys to both sides."
)
def backwards_only(Q, K, V, window_size):
    return _attend(_scores(Q, K), (_lag(Q) < 0) | (_lag(Q) > window_size), V)


@mistake("Only keys far in the past are hidden. The distance is |i − j|, on both sides.")
def no_absolute_value(Q, K, V, window_size):
    return _attend(_scores(Q, K), _lag(Q) > window_size, V)


@mistake("The window is one key short on each side: a key exactly window_size away is visible.")
def edge_hidden(Q, K, V, window_size):
    return _attend(_scores(Q, K), _lag(Q).abs() >= window_size, V)


@mistake(
    "window_size is taken for the whole width, as in Longformer, so the window reaches half of it "
    "to each side. This problem asks for window_size keys to each side."
)
def window_halved(Q, K, V, window_size):
    return sliding_window_attention(Q, K, V, window_size // 2)


@mistake("A window_size of 0 shows every key. It should show each query only its own.")
def zero_means_no_window(Q, K, V, window_size):
    return sliding_window_attention(Q, K, V, window_size or Q.shape[1])


@mistake("The scores are not scaled. Divide them by √d before the softmax.")
def unscaled(Q, K, V, window_size):
    return _attend(Q @ K.mT, _lag(Q).abs() > window_size, V)


@mistake("Far keys get a score of 0, which still earns weight. Their score should be −inf.")
def masked_with_zero(Q, K, V, window_size):
    return (_scores(Q, K) * (_lag(Q).abs() <= window_size)).softmax(-1) @ V


@mistake("The mask comes after the softmax, so the weights sum to less than 1. Mask the scores.")
def masked_after_softmax(Q, K, V, window_size):
    return (_scores(Q, K).softmax(-1) * (_lag(Q).abs() <= window_size)) @ V


@mistake(
    "The window is the last window_size keys, the query's own included, as in decoders such as "
    "Mistral. This problem asks for window_size keys to both sides of the query."
)
def last_keys_only(Q, K, V, window_size):
    return _attend(_scores(Q, K), (_lag(Q) < 0) | (_lag(Q) >= window_size), V)


def _scores(Q, K):
    return Q @ K.mT / math.sqrt(Q.shape[-1])


def _lag(Q):
    position = torch.arange(Q.shape[1], device=Q.device)
    return position[:, None] - position


def _attend(scores, hidden, V):
    return scores.masked_fill(hidden, -math.inf).softmax(-1) @ V
