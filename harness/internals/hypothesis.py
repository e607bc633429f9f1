"""Hypothesis's engine, for what `@given` cannot do: start from a stored case, or draw just once.

A bank's cases are drawn without it, apart from an author's own strategies. So a release of
Hypothesis that changes these names costs a smaller failing call, and never a verdict.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random
from typing import Any

from harness.log import log

MAX_PROPOSALS = 400  # for one shrink, repeats and invalid cases included
Pick = Callable[[int], int]  # gives an integer from 0 to its argument


class _Enough(Exception):
    """Stops the shrinker."""


def shrink(start: Sequence[int], fails: Callable[[Pick], bool | None]) -> Sequence[int]:
    """The simplest sequence of integers found that still fails, as `start` does.

    `fails` takes each integer from the function that it is given. It returns None to stop.
    """
    failing = {tuple(start)}

    def test(data: Any) -> None:
        verdict = fails(lambda top: int(data.draw_integer(0, top)))
        if verdict is None or runner.call_count > MAX_PROPOSALS:
            raise _Enough
        if verdict:
            failing.add(tuple(data.choices))

    try:
        from hypothesis import HealthCheck, Verbosity, settings
        from hypothesis.internal.conjecture.engine import ConjectureRunner

        quiet = settings(
            database=None,
            backend="hypothesis",
            verbosity=Verbosity.quiet,
            suppress_health_check=list(HealthCheck),
        )
        runner: Any = ConjectureRunner(test, settings=quiet, random=Random(0), ignore_limits=True)
        runner.provider = _make_provider()
        with suppress(_Enough):
            first = runner.cached_test_function(start)
            runner.shrink(first, lambda result: getattr(result, "choices", None) in failing)
    except (ImportError, AttributeError, TypeError) as error:
        log("warning", "this release of Hypothesis cannot shrink a failing call: %r", error)
    return min(failing, key=lambda choices: (len(choices), choices))


def draw_values(strategy: Any, seed: int, tries: int) -> list[Any]:
    """From an author's own strategy. A try that misses its assumptions gives nothing."""
    from hypothesis.control import BuildContext
    from hypothesis.errors import StopTest, UnsatisfiedAssumption
    from hypothesis.internal.conjecture.data import ConjectureData

    random, provider, values = Random(seed), _make_provider(), []
    for _ in range(tries):
        data = ConjectureData(random=random, provider=provider)
        with suppress(StopTest, UnsatisfiedAssumption), BuildContext(data, wrapped_test=shrink):
            values.append(data.draw(strategy))
    return values


def _make_provider() -> Any:
    """Hypothesis's own borrows constants from whatever modules happen to be imported.

    Its draws would differ between processes, and it would cache those in the current folder.
    """
    from hypothesis.internal.conjecture.providers import HypothesisProvider

    class Provider(HypothesisProvider):
        def _maybe_draw_constant(self, *args: Any, **kwargs: Any) -> None:
            return None

    return Provider
