"""What a reference file imports: marks for its definitions, and tests for random results.

Each test below rejects a right solution with a chance under 10⁻¹⁰ (by a Chernoff or DKW
bound), so a grade of up to 10,000 such tests does so with a chance under 10⁻⁶.
"""

import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import TypeVar

import torch

T = TypeVar("T")
SURPRISE = math.log(2 / 1e-10)


# The marks are read from the source text, so the host finds them without importing torch.
def right(definition: T) -> T:
    """Mark another right solution, which must pass."""
    return definition


def mistake(sentence: str, *, unless: str = "") -> Callable[[T], T]:
    """Mark a wrong solution, with what to tell a learner whose outputs match it.

    With variants, the sentence is a Jinja template, and `unless` a Jinja expression that is true
    for the variants in which this is no mistake.
    """
    return lambda definition: definition


def slow(*groups: str) -> Callable[[T], T]:
    """Mark a right solution that costs too much for these groups, and for no others."""
    return lambda definition: definition


def formula(definition: T) -> T:
    """Mark the torch code that gives a Triton problem's expected values."""
    return definition


def check(definition: T) -> T:
    """Mark a function that judges a group's results by `assert`."""
    return definition


def expect_rate(hits: int, trials: int, chance: float, what: str) -> None:
    """Fail unless `hits` of `trials` independent events is plausible at this chance."""
    surprise = 0.0
    for count, share in ((hits, chance), (trials - hits, 1 - chance)):
        if count:
            surprise += count * math.log(count / trials / share) if share > 0 else math.inf
    if surprise > SURPRISE:
        raise AssertionError(
            f"{what} in {hits} of {trials} tries ({100 * hits / trials:.4g}%); "
            f"the chance should be {100 * chance:.4g}%"
        )


def expect_frequencies(
    samples: Iterable[Hashable], chances: Mapping[Hashable, float], what: str
) -> None:
    """Fail unless independent samples follow `chances`. Anything not listed is impossible."""
    counts = Counter(samples)
    for value in counts:
        if not chances.get(value):
            raise AssertionError(f"{what} {value!r} came up, but it never should")
    for value, chance in chances.items():
        expect_rate(counts[value], counts.total(), chance, f"{what} {value!r} came up")


def expect_normal(values: torch.Tensor, mean: float, std: float, what: str) -> None:
    """Fail unless the elements are plausibly independent draws from this normal law."""
    z = (values.detach().double().flatten() - mean) / std
    n = len(z)
    if not z.isfinite().all():
        raise AssertionError(f"{what} holds NaN or infinity")
    # The spread first: too wide a law would also move the mean further than it should go.
    spread = float(z.var()) if n > 1 else 1.0
    if spread == 0 or (n - 1) * (spread - 1 - math.log(spread)) / 2 > SURPRISE:
        found = std * math.sqrt(spread)
        raise AssertionError(f"{what} has standard deviation {found:.3g}; it should be {std:.3g}")
    if n * float(z.mean()) ** 2 / 2 > SURPRISE:
        raise AssertionError(f"{what} has mean {values.mean():.3g}; it should be {mean:.3g}")
    gap = (torch.special.ndtr(z.sort().values) - torch.arange(1, n + 1) / n).abs().max()
    if 2 * n * float(gap) ** 2 > SURPRISE:
        raise AssertionError(f"{what} has the right mean and spread, but is not normal")
    tail = math.erfc(2.5 / math.sqrt(2))
    expect_rate(int((z.abs() > 2.5).sum()), n, tail, f"{what} lies beyond 2.5 deviations")
    half = n // 2
    for first, second in ((z[0 : 2 * half : 2], z[1::2]), (z[:half], z[half : 2 * half])):
        agree = int((first * second > 0).sum())
        expect_rate(agree, half, 0.5, f"two elements of {what} fall on one side of the mean")
