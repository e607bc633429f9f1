"""The tests for random results accept right samples and reject wrong ones."""

import math
import random

import pytest
import torch

from harness.author import expect_frequencies, expect_normal, expect_rate

CHANCES = {"a": 0.6, "b": 0.3, "c": 0.1}


def rejects(test, *arguments):
    try:
        test(*arguments, "it")
    except AssertionError:
        return True
    return False


def normal(count, seed=0):
    return torch.randn(count, generator=torch.Generator().manual_seed(seed))


@pytest.mark.parametrize("trials", [1, 8, 60, 1000])
@pytest.mark.parametrize("chance", [1e-12, 0.001, 0.3, 0.5, 0.97])
def test_the_exact_chance_of_rejecting_a_right_rate_is_below_the_stated_one(trials, chance):
    wrongly = sum(
        math.comb(trials, hits) * chance**hits * (1 - chance) ** (trials - hits)
        for hits in range(trials + 1)
        if rejects(expect_rate, hits, trials, chance)
    )
    assert wrongly < 1e-10


@pytest.mark.parametrize(
    ("hits", "trials", "chance", "rejected"),
    [
        (0, 0, 0.5, False),
        (0, 50, 0, False),
        (50, 50, 1, False),
        (1, 10**6, 0, True),
        (49, 50, 1, True),
        (0, 40, 0.5, True),
        (390, 1000, 0.5, True),
        (610, 1000, 0.5, True),
    ],
)
def test_rates(hits, trials, chance, rejected):
    assert rejects(expect_rate, hits, trials, chance) == rejected


@pytest.mark.parametrize(("chance", "shown"), [(0.25, "25%"), (0.0002, "0.02%"), (1, "100%")])
def test_a_rejected_rate_shows_its_chance(chance, shown):
    with pytest.raises(AssertionError, match=rf"900 of 1000 tries \(90%\).* should be {shown}$"):
        expect_rate(900, 1000, chance, "it rained")


@pytest.mark.parametrize("count", [1, 10, 2000])
def test_right_frequencies_pass(count):
    for seed in range(30):
        samples = random.Random(seed).choices("abc", CHANCES.values(), k=count)
        assert not rejects(expect_frequencies, samples, CHANCES)


@pytest.mark.parametrize("weights", [(1, 1, 1), (6, 3, 0), (3, 6, 1), (36, 9, 1)])
def test_wrong_frequencies_fail(weights):
    for seed in range(30):
        samples = random.Random(seed).choices("abc", weights, k=1000)
        assert rejects(expect_frequencies, samples, CHANCES)


@pytest.mark.parametrize("chances", [CHANCES, CHANCES | {"d": 0.0}])
def test_one_impossible_sample_fails(chances):
    with pytest.raises(AssertionError, match="letter 'd' came up, but it never should"):
        expect_frequencies("aabd", chances, "letter")


@pytest.mark.parametrize("count", [1, 2, 7, 100, 5001])
def test_normal_draws_pass(count):
    for seed in range(30):
        assert not rejects(expect_normal, 3 + 0.01 * normal(count, seed), 3, 0.01)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda z: z + 0.15, "has mean"),
        (lambda z: z * 1.15, "standard deviation"),
        (lambda z: z * 0.85, "standard deviation"),
        (lambda z: z * 0, "standard deviation 0;"),
        (lambda z: z.sign(), "not normal"),
        (lambda z: (2 * torch.special.ndtr(z) - 1) * math.sqrt(3), "not normal|beyond 2.5"),
        (lambda z: z.clamp(-2.4, 2.4), "beyond 2.5"),
        (lambda z: z[:2500].repeat(2), "one side"),
        (lambda z: z[:2500].repeat_interleave(2), "one side"),
        (lambda z: z.index_fill(0, torch.tensor(7), math.nan), "NaN"),
    ],
)
def test_other_draws_fail_with_the_reason(spoil, words):
    with pytest.raises(AssertionError, match=words):
        expect_normal(spoil(normal(5000)), 0, 1, "it")


def test_too_wide_a_law_is_not_called_off_centre():
    draws = torch.randn(2000, generator=torch.Generator().manual_seed(0)) + 0.02
    with pytest.raises(AssertionError, match="standard deviation"):
        expect_normal(draws, 0, 0.05, "it")
