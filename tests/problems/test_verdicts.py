"""The flagship's verdicts. `HARNESS_SEEDS=20` repeats them on that many seeds."""

import os

import pytest
from flagship import JOIN, PLAIN, RIGHT, WRONG, body, solution

from harness.submission.model import Submission


@pytest.fixture(scope="module", params=range(int(os.environ.get("HARNESS_SEEDS", "2"))))
def grader(request, service):
    return service.load("timestep-embedding", seed=request.param)


@pytest.mark.parametrize("name", RIGHT)
def test_a_right_solution_passes(grader, name):
    result = grader.grade(Submission.from_text(name, RIGHT[name]))
    assert (result.verdict, result.score) == ("pass", 1), result


@pytest.mark.parametrize("name", WRONG)
def test_a_wrong_solution_fails(grader, name):
    result = grader.grade(Submission.from_text(name, WRONG[name]), shrink=False)
    assert result.verdict == "wrong-answer"
    assert result.score < 1


@pytest.mark.parametrize(
    "name", ["2i over dim", "truncated", "half ladder", "short table", "cache on width"]
)
def test_the_failing_call_fails_when_pasted(grade, name):
    *setup, last = grade(WRONG[name]).failure.call.split("\n")

    def paste(source):
        scope = {}
        exec("\n".join([source, *setup]), scope)
        return eval(last, scope)

    assert (paste(WRONG[name]) - paste(PLAIN)).abs().max() > 1e-4


def test_the_failing_call_is_small_and_the_same_every_time(grade):
    first, second = grade(WRONG["2i over dim"]), grade(WRONG["2i over dim"])
    assert first == second
    assert first.failure.call.endswith("]), 5, 2)")
    assert first.failure.mismatch.index[0] == 0
    assert first.score == 0.6
    assert [group.name for group in first.groups if not group.passed] == ["odd width", "examples"]


def test_a_stale_cache_is_shown_with_the_one_call_that_fills_it(grade):
    result = grade(WRONG["cache on width"])
    assert result.failure.earlier_calls == 1
    assert "earlier call" in result.mistake


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (WRONG["2i over dim"], "2i/dim"),
        (WRONG["truncated"], "whole numbers"),
        (WRONG["half result"], "half precision"),
        (WRONG["pads with ones"], "Only the last column is wrong. It fails only when `dim` is odd"),
        (WRONG["pads with empty"], "NaN"),
        (WRONG["squeezed"], "only when `B` is 1"),
        (WRONG["rounded"], "only when `timesteps` holds fractions"),
        (solution(result=f"{JOIN}.T"), "transposed"),
        (solution(result=f"-{JOIN}"), "wrong sign"),
        (solution(result=f"{JOIN}.flip(1)"), "wrong order"),
        (solution(result=f"{JOIN} * 1.5"), "1.5 times"),
        (solution(result=f"{JOIN} / dim ** 0.5"), "one factor"),
        (solution(result=f"{JOIN} * 0"), "all zeros"),
    ],
    ids=lambda value: value if len(value) < 70 else "",
)
def test_the_diagnosis(grade, source, words):
    assert words in grade(source).mistake


def test_noise_gets_no_diagnosis(grade):
    result = grade(body("return torch.rand(len(t), dim)"))
    assert (result.verdict, result.mistake) == ("wrong-answer", None)


def test_two_mistakes_at_once_are_not_named_as_one(grade):
    both = WRONG["sines first"].replace("/ half)", "/ (half + 1))")
    assert grade(both).known_mistake is None
