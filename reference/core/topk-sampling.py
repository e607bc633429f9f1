import torch

from harness.author import check, expect_frequencies, expect_rate, mistake, right


def sample_top_k_top_p(logits, top_k=0, top_p=1.0, temperature=1.0):
    logits = logits / max(temperature, 1e-8)
    if top_k > 0:
        kth_largest = logits.topk(top_k).values[-1]
        logits = logits.masked_fill(logits < kth_largest, -torch.inf)
    probs = logits.softmax(dim=0)
    if top_p < 1:
        ranked, order = probs.sort(descending=True)
        above = ranked.cumsum(dim=0) - ranked
        probs[order[above > top_p]] = 0
    return torch.multinomial(probs, 1).item()  # it normalises its weights itself


@right
def by_gumbel_noise(logits, top_k=0, top_p=1.0, temperature=1.0):
    ranked, order = (logits / max(temperature, 1e-8)).sort(descending=True)
    if top_k > 0:
        ranked = ranked[ranked >= ranked[top_k - 1]]
    if top_p < 1:
        ranked = ranked[: int((ranked.softmax(0).cumsum(0) <= top_p).sum()) + 1]
    noise = -torch.empty_like(ranked).exponential_().log()
    return int(order[(ranked - ranked[0] + noise).argmax()])


@right
def in_plain_python(logits, top_k=0, top_p=1.0, temperature=1.0):
    import math
    import random

    scores = logits.tolist()
    order = sorted(range(len(scores)), key=scores.__getitem__, reverse=True)
    if top_k > 0:
        order = [token for token in order if scores[token] >= scores[order[top_k - 1]]]
    weights = [math.exp((scores[t] - scores[order[0]]) / max(temperature, 1e-8)) for t in order]
    room, kept = top_p * sum(weights), 0
    while kept < len(order) and (room >= 0 or top_p == 1):
        room, kept = room - weights[kept], kept + 1
    return random.choices(order[:kept], weights[:kept])[0]


@mistake("The token that crosses top_p is dropped. Only the tokens above it count against it.")
def crossing_token_dropped(logits, top_k=0, top_p=1.0, temperature=1.0):
    probs = _top_k(_cooled(logits, temperature), top_k).softmax(0)
    beyond = _above(probs) + probs > top_p
    beyond[probs.argmax()] = False
    return _draw(probs.masked_fill(beyond, 0) if top_p < 1 else probs)


@mistake("Top-p uses the probabilities from before top-k. Take the softmax after top-k.")
def not_renormalised(logits, top_k=0, top_p=1.0, temperature=1.0):
    logits = _cooled(logits, temperature)
    return _draw(_top_k(_top_p(logits, top_p), top_k).softmax(0))


@mistake("The temperature is applied after the nucleus is cut. It should come first.")
def temperature_last(logits, top_k=0, top_p=1.0, temperature=1.0):
    return _draw(_cooled(_top_p(_top_k(logits, top_k), top_p), temperature).softmax(0))


@mistake("The logits are multiplied by the temperature. They should be divided by it.")
def temperature_multiplied(logits, top_k=0, top_p=1.0, temperature=1.0):
    return sample_top_k_top_p(logits * temperature, top_k, top_p)


@mistake("A temperature of 0 divides by zero. Divide by max(temperature, 1e-8).")
def temperature_not_floored(logits, top_k=0, top_p=1.0, temperature=1.0):
    return sample_top_k_top_p(logits / temperature, top_k, top_p)


@mistake(
    "Exactly top_k tokens are kept, as `torch.topk` gives them. This problem asks you to keep "
    "those that tie with the k-th largest too."
)
def ties_dropped(logits, top_k=0, top_p=1.0, temperature=1.0):
    if top_k > 0:
        values, tokens = logits.topk(top_k)
        logits = torch.full_like(logits, -torch.inf).scatter(0, tokens, values)
    return sample_top_k_top_p(logits, 0, top_p, temperature)


@mistake("With top-p, the token's rank is returned. Map it back to its index in `logits`.")
def rank_returned(logits, top_k=0, top_p=1.0, temperature=1.0):
    logits = logits.sort(descending=True).values if top_p < 1 else logits
    return sample_top_k_top_p(logits, top_k, top_p, temperature)


@mistake("The kept tokens are all equally likely. They should follow their softmax.")
def uniform_among_kept(logits, top_k=0, top_p=1.0, temperature=1.0):
    return _draw(_top_p(_top_k(_cooled(logits, temperature), top_k), top_p).isfinite().float())


@mistake("The likeliest token is always returned. It should be a random draw.")
def greedy(logits, top_k=0, top_p=1.0, temperature=1.0):
    return int(logits.argmax())


@check
def follows_the_filters(results, logits, top_k, top_p, temperature):
    (tokens,) = results
    scaled = _cooled(logits.double(), temperature)
    probs = _top_k(scaled, top_k).softmax(0)
    above = _above(probs)
    # Float32 may blur which side of a cut a token lies on, and then either side is right.
    outranked = scaled > (scaled + 1e-6 * (1 + scaled.abs()))[:, None]
    within_k = outranked.sum(1) < (top_k or len(logits))
    within_p = outranked.double() @ probs < top_p + 1e-3
    for token in sorted(set(tokens)):
        assert 0 <= token < len(logits), f"{token} came up, which is no index of `logits`"
        assert within_k[token], f"token {token} came up, but top-k should have dropped it"
    if (within_k != _top_k(scaled, top_k).isfinite()).any():
        return
    for token in sorted(set(tokens)):
        assert within_p[token], (
            f"token {token} came up, but top-p should have dropped it: after the temperature and "
            f"top-k, the tokens above it total {above[token]:.3g}"
        )
    if probs.max() < 0.002:  # no one token's count says much, but that of all the later ones does
        later = above > top_p / 2
        what = "a token from the less likely half of the kept probability came up"
        expect_rate(int(later[tokens].sum()), len(tokens), 0.5, what)
    if top_p < 1 and (within_k & within_p & (above > top_p - 1e-3)).any():
        return
    if top_p < 1:
        probs = probs.masked_fill(above > top_p, 0)
    chances = dict(enumerate((probs / probs.sum()).tolist()))
    try:
        expect_frequencies(tokens, {t: chance for t, chance in chances.items() if chance}, "token")
    except AssertionError:
        crossing = int(above.masked_fill(probs == 0, -1).argmax())
        assert top_p == 1 or crossing in tokens or chances[crossing] * len(tokens) < 10, (
            f"token {crossing} never came up, though its chance is {chances[crossing]:.0%}: it is "
            "the one that crosses top_p, and that one stays"
        )
        raise


def _cooled(logits, temperature):
    return logits / max(temperature, 1e-8)


def _top_k(logits, top_k):
    if not top_k:
        return logits
    return logits.masked_fill(logits < logits.topk(top_k).values[-1], -torch.inf)


def _top_p(logits, top_p):
    if top_p == 1:
        return logits
    return logits.masked_fill(_above(logits.softmax(0)) > top_p, -torch.inf)


def _above(probs):
    ranked, order = probs.sort(descending=True)
    return probs.scatter(0, order, ranked.cumsum(0) - ranked)


def _draw(probs):
    return torch.multinomial(probs, 1).item()
