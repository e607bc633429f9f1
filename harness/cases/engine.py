"""Drives Hypothesis directly: `@given` can neither start from a stored case nor count calls."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random
from typing import Any

from hypothesis import HealthCheck, Phase, Verbosity, settings
from hypothesis.control import BuildContext
from hypothesis.errors import StopTest, UnsatisfiedAssumption
from hypothesis.internal.conjecture.data import ConjectureData, Status
from hypothesis.internal.conjecture.engine import ConjectureRunner, RunIsComplete
from hypothesis.internal.conjecture.providers import HypothesisProvider
from hypothesis.strategies import SearchStrategy

from harness.cases.case import Case
from harness.cases.dice import Dice, Load
from harness.cases.strategy import GroupStrategy

MOST_PROPOSALS = 400  # for one shrink, repeats and invalid cases included


class _Provider(HypothesisProvider):
    """Hypothesis borrows constants from whatever modules happen to be imported. Not here."""

    def _maybe_draw_constant(self, *args: Any, **kwargs: Any) -> None:
        return None


def draw(strategy: GroupStrategy, load: Load) -> tuple[Case, Dice] | None:
    """A new case, or None if it missed a constraint."""
    dice = Dice(ConjectureData(random=load.random, provider=_Provider), load)
    with suppress(StopTest):
        return _roll(strategy, dice), dice
    return None


def draw_values(strategy: SearchStrategy[Any], seed: int, tries: int) -> list[Any]:
    """From an author's own strategy. A try that misses its assumptions gives nothing."""
    random, values = Random(seed), []
    for _ in range(tries):
        data = ConjectureData(random=random, provider=_Provider)
        with suppress(StopTest, UnsatisfiedAssumption), BuildContext(data, wrapped_test=_roll):
            values.append(data.draw(strategy))
    return values


def shrink(
    strategy: GroupStrategy, choices: Sequence[Any], fails: Callable[[Case], bool | None]
) -> Case | None:
    """The simplest case found that still fails. `fails` gives None once it has had enough."""
    failing: dict[tuple[Any, ...], Case] = {}

    def test(data: ConjectureData) -> None:
        case = _roll(strategy, Dice(data))
        verdict = not failing or fails(case)  # the first is known to fail
        if verdict is None or runner.call_count > MOST_PROPOSALS:
            raise RunIsComplete
        if verdict:
            failing[data.choices] = case

    quiet = settings(
        database=None,
        deadline=None,
        backend="hypothesis",
        phases=[Phase.shrink],
        verbosity=Verbosity.quiet,
        suppress_health_check=list(HealthCheck),
    )
    runner = ConjectureRunner(test, settings=quiet, random=Random(0), ignore_limits=True)
    runner.provider = _Provider
    start: Any = runner.cached_test_function(choices)
    if start.status != Status.VALID:
        return None
    shrinker = runner.new_shrinker(
        start, lambda data: data.status == Status.VALID and getattr(data, "choices", 0) in failing
    )
    with suppress(RunIsComplete):
        shrinker.shrink()
    return failing[shrinker.shrink_target.choices]


def _roll(strategy: GroupStrategy, dice: Dice) -> Case:
    with BuildContext(dice.data, wrapped_test=_roll):
        return strategy.roll(dice)
