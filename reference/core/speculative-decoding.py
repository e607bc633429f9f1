import torch

from harness.author import check, expect_frequencies, expect_rate, mistake, right


def speculative_decode(target_probs, draft_probs, draft_tokens):
    tokens = []
    for p, q, token in zip(target_probs, draft_probs, draft_tokens.tolist(), strict=True):
        if torch.rand(()).item() < p[token] / q[token]:
            tokens.append(token)
        else:
            residual = (p - q).clamp(min=0)
            tokens.append(torch.multinomial(residual, 1).item())  # it normalises them itself
            break
    return tokens


@right
def all_at_once(target_probs, draft_probs, draft_tokens):
    p, q = (probs.gather(1, draft_tokens[:, None])[:, 0] for probs in (target_probs, draft_probs))
    count = int(torch.bernoulli((p / q).clamp(max=1)).cumprod(0).sum())
    tokens = draft_tokens[:count].tolist()
    if count < len(draft_tokens):
        residual = (target_probs[count] - draft_probs[count]).relu()
        tokens.append(int((residual / torch.empty_like(residual).exponential_()).argmax()))
    return tokens


@right
def in_plain_python(target_probs, draft_probs, draft_tokens):
    import random

    drafted = draft_tokens.tolist()
    for i, (p, q) in enumerate(zip(target_probs.tolist(), draft_probs.tolist(), strict=True)):
        if random.random() * q[drafted[i]] >= p[drafted[i]]:
            weights = [a - min(a, b) for a, b in zip(p, q, strict=True)]
            return drafted[:i] + random.choices(range(len(p)), weights)
    return drafted


@mistake("The ratio is upside down. Accept with probability target/draft.")
def ratio_inverted(*inputs):
    return _decode(*inputs, accepts=lambda p, q: _coin(q / p))


@mistake("A token is accepted with its target probability. Divide that by its draft probability.")
def no_ratio(*inputs):
    return _decode(*inputs, accepts=lambda p, q: _coin(p))


@mistake("A token is always rejected when target < draft. It should have the chance target/draft.")
def no_chance(*inputs):
    return _decode(*inputs, accepts=lambda p, q: p >= q)


@mistake("One random number decides all the positions. Draw a new one for each.")
def one_coin(*inputs):
    number = torch.rand(()).item()
    return _decode(*inputs, accepts=lambda p, q: number < p / q)


@mistake("The replacement is drawn from the target. It should come from max(0, target − draft).")
def from_the_target(*inputs):
    return _decode(*inputs, replace=lambda p, q: _draw(p))


@mistake("The replacement is drawn from |target − draft|. Negative differences should become 0.")
def absolute_difference(*inputs):
    return _decode(*inputs, replace=lambda p, q: _draw((p - q).abs()))


@mistake("The replacement is the residual's likeliest token. It should be a random draw.")
def greedy_replacement(*inputs):
    return _decode(*inputs, replace=lambda p, q: [int((p - q).argmax())])


@mistake("A rejection ends the list with no replacement. Append a draw from the residual.")
def no_replacement(*inputs):
    return _decode(*inputs, replace=lambda p, q: [])


@mistake("The list goes on after a rejection. It should end with the replacement.")
def carries_on(*inputs):
    rows = zip(*(tensor.split(1) for tensor in inputs), strict=True)
    return [token for row in rows for token in speculative_decode(*row)]


@mistake(
    "A bonus token follows when all are accepted, as in the published algorithm. This problem "
    "asks for at most K tokens."
)
def bonus_token(target_probs, draft_probs, draft_tokens):
    tokens = speculative_decode(target_probs, draft_probs, draft_tokens)
    return tokens + _draw(target_probs[-1]) if tokens == draft_tokens.tolist() else tokens


@check
def follows_the_rule(results, target_probs, draft_probs, draft_tokens):
    """Position by position, among the lists that get that far, which fixes their whole law."""
    (runs,) = results
    for i, token in enumerate(draft_tokens.tolist()):
        p, q = target_probs[i].double(), draft_probs[i].double()
        for run in runs:
            assert len(run) > i, f"{run} came up, which stops with no replacement at position {i}"
            assert run[i] == token or len(run) == i + 1, (
                f"{run} came up, which goes on after the rejection at position {i}"
            )
        replacements = [run[i] for run in runs if run[i] != token]
        reached, runs = len(runs), [run for run in runs if run[i] == token]
        chance = min(1, float(p[token] / q[token]))
        expect_rate(len(runs), reached, chance, f"the token drafted at position {i} was accepted")
        if replacements:
            residual = (p - q).clamp(min=0)
            chances = dict(enumerate((residual / residual.sum()).tolist()))
            expect_frequencies(replacements, chances, f"at position {i}, the replacement")
    for run in runs:
        assert len(run) == len(draft_tokens), f"{run} came up, but there is no bonus token"


def _coin(chance):
    return torch.rand(()).item() < chance


def _draw(weights):
    return torch.multinomial(weights + 1e-30, 1).tolist()


def _decode(
    target_probs,
    draft_probs,
    draft_tokens,
    accepts=lambda p, q: _coin(p / q),
    replace=lambda p, q: _draw((p - q).clamp(min=0)),
):
    drafted = draft_tokens.tolist()
    for i, (p, q, token) in enumerate(zip(target_probs, draft_probs, drafted, strict=True)):
        if not accepts(p[token], q[token]):
            return drafted[:i] + replace(p, q)
    return drafted
