"""Which problems a file is graded on, when none is named."""

import pytest
from flagship import JOIN, PLAIN, WRONG, solution

from harness.catalogue import Catalogue
from harness.errors import ProblemError

FLAGSHIP = "timestep-embedding"
MARKER = f"# harness problem: {FLAGSHIP}\n"
RELU = "def relu(x): return torch.where(x > 0, x, 0)\n"
BUILT_IN_RELU = "def relu(x): return torch.relu(x)\n"
WRONG_RELU = "def relu(x): return x.abs()\n"
CALLS_RELU = solution(result=f"{JOIN} * relu(torch.ones(()))")
NEEDS_RELU = solution(result=f"{JOIN} + relu(-torch.ones(()))")

FILES = {
    "marker": (MARKER + PLAIN + BUILT_IN_RELU, {FLAGSHIP: "pass"}),
    "marker, no entry": (MARKER + "import torch\n" + RELU, {FLAGSHIP: "not-found"}),
    "two markers": (
        MARKER + PLAIN + "# harness problem: relu\n" + BUILT_IN_RELU,
        {FLAGSHIP: "pass", "relu": "forbidden"},
    ),
    "helper": (CALLS_RELU + BUILT_IN_RELU, {FLAGSHIP: "pass"}),
    "helper that is enough": (CALLS_RELU + WRONG_RELU, {FLAGSHIP: "pass"}),
    "variable": (WRONG["fixed base"] + "relu = torch.ones(1)", {FLAGSHIP: "wrong-answer"}),
    "two answers": (PLAIN + BUILT_IN_RELU, {FLAGSHIP: "pass", "relu": "forbidden"}),
    "one calls the other": (NEEDS_RELU + RELU, {FLAGSHIP: "pass", "relu": "pass"}),
    "one spoils the other": (
        NEEDS_RELU + WRONG_RELU,
        {FLAGSHIP: "wrong-answer", "relu": "wrong-answer"},
    ),
}


@pytest.mark.parametrize(("source", "verdicts"), FILES.values(), ids=FILES)
def test_a_helper_is_not_graded_as_an_answer(service, tmp_path, source, verdicts):
    (tmp_path / "a.py").write_text(source)
    assert {r.problem: r.verdict for r in service.grade_each(tmp_path / "a.py")} == verdicts


@pytest.fixture
def grade_beside(service, tmp_path):
    """Grades source in a course whose only spec has a YAML error."""

    def run(spec, source):
        (tmp_path / "problems").mkdir()
        (tmp_path / "problems" / "week1.yaml").write_text(f"title: [unclosed\n{spec}\n")
        (tmp_path / "a.py").write_text(source)
        with service.reopen(Catalogue([tmp_path / "problems"])) as fresh:
            return fresh.grade_each(tmp_path / "a.py")

    return run


@pytest.mark.parametrize(
    ("spec", "source"),
    [
        ("signature: double(x)", "def double(x): return 2 * x"),
        ("signature: double(x)", PLAIN + "def double(x): return 2 * x"),
        ("", "def double(x): return 2 * x"),
        ("signature: >-\n  relu(x)", RELU),
        ("signatur: relu(x)", RELU),
        ("extends: relu", RELU),
        ("", "# harness problem: week1\n" + RELU),
    ],
)
def test_a_faulty_spec_is_never_a_score(grade_beside, spec, source):
    with pytest.raises(ProblemError, match=r"week1\.yaml"):
        grade_beside(spec, source)


@pytest.mark.parametrize(
    ("spec", "source"),
    [
        ("signature: double(x)\nstatement: Like timestep_embedding(t).", PLAIN),
        ("signature: timestep_embedding(t)", MARKER + PLAIN),
    ],
)
def test_a_faulty_spec_does_not_stop_the_answer_to_another(grade_beside, spec, source):
    assert [result.verdict for result in grade_beside(spec, source)] == ["pass"]
