"""`harness validate` and `harness new`."""

import json
import re
import textwrap

import pytest
from common import ROOT

from harness.authoring import summary
from harness.authoring.mutants import make_mutants
from harness.authoring.validation import ValidationOptions, validate
from harness.catalogue import Catalogue

SPEC = """\
title: Shift
statement: Add one.
signature: shift(x)
sizes: {N: {min: 1, max: 9}}
arguments: {x: {type: array, shape: [N]}}
returns: A tensor.
"""
IMPORTS = "import os\nimport torch\nfrom harness.author import mistake, right\n"
SOLUTION = "def shift(x):\n    return x + 1\n"


@pytest.fixture
def report_on(service, tmp_path):
    def run(spec=SPEC, reference=SOLUTION, **options):
        (tmp_path / "mine.yaml").write_text(spec, "utf-8")
        if reference:
            (tmp_path / "mine.py").write_text(IMPORTS + textwrap.dedent(reference), "utf-8")
        with service.reopen(Catalogue([tmp_path])) as grader:
            return validate(grader, "mine", ValidationOptions(**options))

    return run


def keys_of(source, constants=None):
    mutants = make_mutants(textwrap.dedent(source), ["f"], constants or {}, {})
    return [mutant.key for mutant in mutants if mutant.reachable]


@pytest.mark.parametrize(
    ("narrowing", "hole"),
    [
        ("arguments: {dim: {multiple_of: 2}}\ngroups: {odd width: null}", "dim % 2 -> 0"),
        ("arguments: {max_period: {type: choice, values: [10000]}}", "max_period -> a constant"),
    ],
    ids=["even widths", "one max_period"],
)
def test_narrowing_the_flagship_shows_the_hole_without_known_mistakes(report_on, narrowing, hole):
    whole = (ROOT / "reference/positional/timestep-embedding.py").read_text("utf-8")
    spec = f"""
extends: timestep-embedding
parameters: {{ordering: [cos_sin], shift: [0], scale: [1]}}
examples: []
{narrowing}
"""
    report = report_on(spec, whole.partition("\n@")[0])
    assert (report.sound, report.findings) == (False, [])
    assert hole in [survivor.key for survivor in report.mutation.survivors]


@pytest.mark.parametrize(
    ("group", "result", "blunder"),
    [
        ("{with: {x: {min: -2, max: -1}}}", "x.relu()", "zeros in its results"),
        ("{with: {x: {min: 30, max: 40}}}", "x.tanh()", "a constant in its results"),
        ("{tolerance: {rtol: 0.02}}", "x + 1", "a 1% error in its results"),
        ("{tolerance: {rtol: 0.002}}", "x + 1", "half precision in its results"),
        (
            "{with: {x: {min: 30, max: 40}}, gradients: [x]}",
            "x.detach() + x.tanh()",
            "zeros in its gradients",
        ),
    ],
)
def test_a_blind_spot_is_reported_until_it_is_explained(report_on, group, result, blunder):
    spec = f"{SPEC}groups:\n  usual: {{}}\n  odd: {group}\n"
    reference = f"def shift(x):\n    return {result}\n"
    (finding,) = report_on(spec, reference, mutants=False).findings
    assert f"mine.yaml:9: groups.odd: {blunder} would pass" in finding
    reason = f"{{{blunder.partition(' in ')[0]}: It has to be so.}}"
    explained = f"{spec}blind_spots: {{odd: {reason}, usual: {reason}}}"
    (finding,) = report_on(explained, reference, mutants=False).findings
    assert "blind_spots.usual: this group has no blind spot" in finding


def test_advice_on_a_survivor_is_true_of_the_cases(report_on):
    spec = SPEC.replace("shift(x)", "shift(x, n, m)").replace(
        "arguments: {",
        "arguments: {n: {type: integer, min: 1, max: 900}, m: {type: choice, values: [3]}, ",
    )
    report = report_on(spec, "def shift(x, n, m):\n    return x + m\n")
    advice = {survivor.key: survivor.advice for survivor in report.mutation.survivors}
    assert re.match(r"`n` takes \d\d+ values, but no result shows it", advice["n -> a constant"])
    assert advice["m -> a constant"].startswith("`m` is always 3")
    report = report_on(spec, "def shift(x, n, m):\n    return x + m + (n > 777)\n")
    (survivor,) = (each for each in report.mutation.survivors if each.key == "n > 777 -> n >= 777")
    assert "aimed" in survivor.advice and ", 777, 3)" in survivor.advice


def test_a_survivor_is_printed_ready_to_paste_and_its_mark_goes_stale(report_on):
    spec = SPEC.replace("[N]", "[N], min: 0, max: 5")
    reference = "def shift(x):\n    return x.abs() + 1\n"
    printed = summary.render(report_on(spec, reference))
    assert "mine.py:5: this mutant passes" in printed
    assert re.search(r"- return x\.abs\(\) \+ 1.*\n.*\+ return x \+ 1", printed)
    mark = textwrap.dedent(printed[printed.index("  equivalent:") :])
    assert "say why" in report_on(spec + mark, reference).findings[0]
    mark = mark.replace("REASON", "x is never negative.")
    report = report_on(spec + mark, f"# The lines move.\n\n{reference}")
    assert (report.sound, report.mutation.equivalent) == (True, 1)
    assert "a case kills this mutant" in report_on(SPEC + mark, reference).findings[0]
    assert "there is no such mutant" in report_on(spec + mark).findings[0]


def test_mutants_that_hang_or_crash_are_killed_and_the_rest_still_tried(report_on):
    reference = """
    def shift(x):
        waiting = True
        while waiting:
            waiting = False
        if len(x) == 0:
            os._exit(1)
        return x + 1
    """
    keys = [survivor.key for survivor in report_on(SPEC, reference).mutation.survivors]
    assert keys == [
        "waiting = True -> waiting = False",
        "len(x) == 0 -> False",
        "os._exit(1) -> pass",
        "os._exit(1) -> os._exit(2)",
    ]


@pytest.mark.parametrize(
    ("spec", "reference", "words"),
    [
        (SPEC.replace("one.", "$\\frac{1$."), SOLUTION, "mine.yaml:2: statement: cannot typeset"),
        (SPEC + "requires: [timestep-embeding]", SOLUTION, "did you mean `timestep-embedding`?"),
        (SPEC + "pictures: [{kind: lines, code: 1 / 0, caption: c}]", SOLUTION, "mine.yaml:7: pic"),
        (SPEC, "def shift(x):\n    return x + sum(os.urandom(9))", "two results for one call"),
        (SPEC, "def shift(x):\n    return (x + 0.123).log()", "gives nan on an accepted input"),
        (SPEC + "starter: 'def shift(x): return x + 1'", SOLUTION, "the starter should"),
        (SPEC, SOLUTION + "@right\ndef other(x):\n    return x", "`other` should pass"),
        (SPEC, SOLUTION + "@mistake('No.')\ndef no(x):\n    return 1 + x", "mistake `no` passes"),
        (SPEC + "parameters: {by: [1, 2]}", SOLUTION, "mine@by=2 also passes mine; make the"),
    ],
    ids=["tex", "requires", "picture", "random", "nan", "starter", "right", "mistake", "variants"],
)
def test_findings(report_on, spec, reference, words):
    report = report_on(spec, reference, mutants=False)
    assert not report.sound
    assert words in report.findings[0]


def test_each_variants_branch_is_mutated_against_its_own_cases(report_on):
    reference = """
    WAY = "up"

    def shift(x):
        if WAY == "up":
            return x + 1
        return x - 1
    """
    report = report_on(SPEC + "parameters: {way: [up, down]}", reference, seeds=2)
    assert (report.sound, report.variants, report.mutation.killed) == (True, 2, 6)
    runs = [(run.problem, run.seed) for run in report.runs]
    assert runs == [("mine", 0), ("mine@way=down", 0), ("mine", 1)]


def test_operators_constants_functions_axes_and_terms_are_mutated():
    assert keys_of("def f(x, y): return x.sin().sum(dim=-1) - y / 2") == [
        "x.sin().sum(dim=-1) - y / 2 -> x.sin().sum(dim=-1) + y / 2",
        "x.sin().sum(dim=-1) - y / 2 -> x.sin().sum(dim=-1)",
        "x.sin().sum -> x.sin().mean",
        "x.sin -> x.cos",
        "dim=-1 -> dim=-2",
        "y / 2 -> y * 2",
        "y / 2 -> y",
        "y / 2 -> y / 3",
    ]


def test_what_is_equivalent_on_its_face_is_left_alone():
    source = """
    SCALE = 1

    def f(x: Literal[1 + 2]) -> Literal[3]:
        "A docstring."
        assert x.ndim > 1
        if SCALE != 1:
            return x + 5
        y = (SCALE * x).reshape(-1).to(device=DEVICES[0], non_blocking=True)
        raise ValueError(f"{x.ndim + 1}" + "!")
    """
    assert keys_of(source, {"SCALE": 1}) == []


def test_repeated_code_gets_numbered_keys():
    assert keys_of("def f(x): return [x.cos(), x.cos()]") == [
        "x.cos -> x.sin",
        "x.cos -> x.sin (2)",
    ]


def test_a_project_is_validated_in_parallel_and_exits_1_on_a_finding(harness, tmp_path):
    assert harness("new", "unit-rows").returncode == 0
    assert harness("new", "copy", "--from", "unit-rows", "--track", "week1").returncode == 0
    (tmp_path / "problems/broken.yaml").write_text("title: [")
    done = harness("validate", "--json", "--jobs", 2)
    reports = {report["problem"]: report for report in json.loads(done.stdout)["problems"]}
    assert done.returncode == 1
    assert {name: report["sound"] for name, report in reports.items()} == {
        "broken": False,
        "unit-rows": True,
        "copy": True,
    }
    (run,) = reports["copy"]["runs"]
    assert 0 < run["most_used"] < 1 < run["least_excess"]
    assert (run["ties"], run["unsteady"]) == (0, 0)
    first_line = (tmp_path / "problems/week1/copy.yaml").read_text().split("\n")[0]
    assert (tmp_path / "problems/week1" / first_line.partition("$schema=")[2]).is_file()
    done = harness("validate", "problems/week1", "--no-mutants")
    assert (done.returncode, done.stdout.count("✓"), "mutants" in done.stdout) == (0, 1, False)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["new", "timestep-embedding"], "is taken by"),
        (["new", "../up"], "cannot name a problem"),
        (["new", "mine", "--problems", "."], "mine.py exists already"),
        (["new", "other", "--from", "absent"], "there is no problem `absent`"),
        (["validate", "--problem", "absent"], "there is no problem `absent`"),
        (["validate", "."], "holds no problems"),
    ],
)
def test_a_wrong_call_writes_nothing(harness, tmp_path, arguments, words):
    (tmp_path / "mine.py").write_text("my work")
    done = harness(*arguments)
    assert (done.returncode, words in done.stderr) == (2, True), done.stderr
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"mine.py": "my work"}


def test_the_example_course_is_sound_and_short(harness):
    done = harness("validate", cwd=ROOT / "examples/course")
    assert "3 of 3 problems are sound." in done.stdout, done
    for spec in (ROOT / "examples/course/problems").glob("*.yaml"):
        assert len(spec.read_text("utf-8").splitlines()) <= 40
