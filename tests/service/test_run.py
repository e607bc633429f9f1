"""A learner's own call, beside the reference."""

import subprocess
import sys

import pytest
from common import COURSE
from learning import FLAGSHIP, RIGHT, WRONG

from harness.cases.sampling import Sampler
from harness.cases.scratch import format_example, parse_call
from harness.cases.script import script
from harness.errors import UsageError
from harness.oracle.plain_calls import find_unplain
from harness.report.terminal import render_trial
from harness.spec.reference import extract_solution

CALL = "timestep_embedding(torch.rand(2) * 9, 5, 100)"


def test_random_inputs_are_the_same_on_both_sides(service):
    for code, agree in ((RIGHT, True), (WRONG, False)):
        trial = service.run(code, f"    x = {CALL}\n    print(x, f'of {{x.shape}}')")
        assert [(line.code, line.agree) for line in trial.lines] == [
            ("x", agree),
            ("x.shape", True),
        ]
        assert trial.printed.startswith("tensor([[")


def test_a_model_is_compared_once_it_has_the_same_weights(service):
    solution = extract_solution(service.catalogue.load("mlp"))
    wasteful = solution.replace("super().__init__()", "super().__init__(); nn.Linear(9, 9)")
    build, use = "model = SwiGLUMLP(2, 3)", "model(torch.randn(2))"
    trial = service.run(wasteful, f"{build}\n{use}")
    assert not trial.went_well
    assert service.run(wasteful, f"{build}\n{trial.notes[0].split('`')[1]}\n{use}").went_well


def test_an_exception_is_shown_with_its_line_and_the_references_result(service):
    trial = service.run("def timestep_embedding(t, dim, base):\n    return t.nothing", 1)
    assert trial.failure.traceback[0].text == "return t.nothing"
    assert trial.lines[0].reference.value.shape[0] > 0
    rope = service.catalogue.load("rope-2d")
    number = 1 + [example.raises for example in rope.spec.examples].index("ValueError")
    assert service.run(extract_solution(rope), number).went_well


def test_any_python_runs_on_the_learners_side_with_their_own_names(service):
    trial = service.run(f"{RIGHT}\ndef helper(): return 7", "import os\nprint(os.sep)\nhelper()")
    assert (trial.printed, trial.lines[0].yours.value) == ("/\n", 7)
    assert trial.lines[0].reference is None
    assert "`import os`" in trial.notes[0]


@pytest.mark.parametrize(
    "call",
    [
        "f.__code__.co_consts",
        "f.__globals__",
        "open('x').read()",
        "if False: open = 1\nopen('x')",
        "(lambda getattr: 0); getattr(f, 'x')",
        "__builtins__",
        "'{0.__code__}'.format(f)",
        "f'{f.__code__}'",
        "import inspect",
        "import torch.serialization as torch",
        "from harness.kit import np",
        "for _ in [0]:\n    import torch",
        "torch.load('x')",
        "torch.exp = print",
        "class G: pass",
        "(x for x in ()).gi_frame",
        "np.empty(9)",
        "make = np.empty_like",
        "other = np",
        "np.abs(1, where=False)",
        "np.abs(1, **dict(where=False))",
        "np.ones(1, dict(names=['a'], formats=['u1'], itemsize=99))",
        "np.ones(*[1, 'u1,V99'])",
        "np.stack([], dtype='u1,V99')",
        "np.ones(1).astype('u1,V99')",
        "list(map(np.ones(1).astype, ['u1,V99']))",
        "np.ones(1).view('u1,V7')",
        "sample((1,), 'int64', seed=0, style='low', numpy=True).view('u1,V7')",
        "float = 'u1,V99'\nnp.ones(1, float)",
        "make_dataclass('A', [], namespace={})",
    ],
)
def test_only_plain_calls_reach_the_reference(service, call):
    entries = {"f", "make_dataclass"}  # a learner may give their answer any name
    assert find_unplain(parse_call(call), service.catalogue.load(FLAGSHIP), entries)


def test_everyday_numpy_is_plain_and_an_empty_tensor_holds_no_old_memory(service):
    call = """
        np.arange(6, dtype=np.float32).reshape(2, 3).astype(float) * np.exp(np.ones(3, "int64"))
        set(torch.empty(50_000, dtype=torch.uint8).tolist())
    """
    first, empty = service.run(RIGHT, call).lines
    assert first.agree and "255" in repr(empty.reference) and empty.agree


def test_the_call_is_confined_and_cannot_read_the_reference(service):
    reference = COURSE / "gated-mean.py"
    trial = service.run(
        "def gated_mean(*a): pass", f"open({str(reference)!r}).read()", "gated-mean"
    )
    assert "PermissionError" in trial.failure.message
    assert all(line.reference is None for line in trial.lines)


def test_every_example_and_failing_call_is_plain_unless_it_needs_a_file_or_a_class(service):
    refused = set()
    for summary in service.catalogue.survey.problems:
        problem = service.catalogue.load(summary.id)
        sampler = Sampler(problem, 0, service.load(summary.id).oracle.draw)
        public = [name for name, group in problem.spec.groups.items() if not group.hidden]
        calls = [script([each.case]) for name in public for each in sampler.draw_more(name, 3)]
        calls += [format_example(problem, n + 1) for n in range(len(problem.spec.examples))]
        found = {find_unplain(parse_call(call), problem, {*problem.entries}) for call in calls}
        refused |= {(problem.id, each) for each in found if each}
    assert refused == {
        ("backpropagation", "class Node:"),
        ("topological-order", "class Node:"),
        ("idx-reader", "open"),
        ("word-counts", "open"),
        ("two-layer-net", ".load"),
    }


def test_an_example_reaches_the_reference_even_if_it_is_not_plain(service):
    source = "def topological_order(root): return [root]"
    assert service.run(source, 1).lines[-1].agree is False


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("torch.ones(2000, 2000)", "shape=(2000, 2000)"),
        ("torch.ones(900, 900)", "agrees"),
        ("torch.ones(300, 1)", "shape=(300, 1)"),
        ("timestep_embedding(1)", "missing 2 required"),
        ("timestep_embedding(1)", "probably in the call"),
        ("x = 1", "on a line of its own"),
        ("for x in [torch.ones(2)]:\n    nn.init.zeros_(x)", "on a line of its own"),
        ("for n in (2, 3):\n    timestep_embedding(torch.ones(1), n, 9)", "time 2"),
        ("import os; os.abort()", "crashed"),
        ("print('\\x1b[2J')", "\\x1b[2J"),
    ],
)
def test_odd_calls(service, call, words):
    assert words in render_trial(service.run(RIGHT, call))


@pytest.mark.parametrize("call", ["f(", "", "# nothing", "x" * 70_000, "1" + "+1" * 5000, "\0", 9])
def test_a_call_that_cannot_run_is_refused(service, call):
    with pytest.raises(UsageError):
        service.run(RIGHT, call)


def test_an_assignment_that_only_the_learners_code_fails_has_no_value_on_the_other_side(service):
    trial = service.run("def relu(x):\n    return x.nothing", "y = relu(torch.ones(2))")
    assert "reference  runs without error" in render_trial(trial)


def test_a_call_that_the_shell_split_is_refused_with_the_remedy(harness, tmp_path):
    (tmp_path / "a.py").write_text(RIGHT)
    done = harness("run", "a.py", "'f(1,", "2)'")
    assert (done.returncode, "double quotes" in done.stderr) == (2, True)


def test_the_command(harness, tmp_path):
    (tmp_path / "wrong.py").write_text(WRONG)
    failing = harness("run", "wrong.py", "--failing")
    assert (failing.returncode, failing.stdout.count("tensor([["), failing.stderr) == (1, 2, "")
    assert "✗ differs" in failing.stdout
    assert "✓ agrees" in harness("run", "wrong.py").stdout
    assert harness("run", "wrong.py", "1", "--example", 1).returncode == 2
    command = [sys.executable, "-m", "harness", "run", tmp_path / "wrong.py", "-"]
    piped = subprocess.run(command, input="\ufeff6 * 7\r\n".encode(), capture_output=True)
    assert b"42" in piped.stdout
