"""torch-judge and otter-grader beside the harness, on the same solutions.

They live in an environment of their own: `pip install torch torch-judge otter-grader`.
"""

import io
import json
import subprocess
from collections import Counter
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path

from timing import HARNESS, command, import_torch, row, seconds
from verdicts import Solution, solutions

from harness.catalogue import Catalogue

Action = Callable[..., object]

# Reads solutions as JSON, and judges each in a fork, as a fresh notebook would.
TORCH_JUDGE = """
import contextlib, io, json, os, signal, sys, time
import IPython, torch, torch._dynamo, torch_judge  # once, not in every fork
from torch_judge.tasks import TASKS

torch.set_num_threads(1)
tasks = {task["function_name"]: name for name, task in TASKS.items()}
for entry, code in json.load(sys.stdin):
    if not os.fork():
        signal.alarm(120)
        scope = {"__name__": "answer", "check": torch_judge.check}
        with contextlib.redirect_stdout(io.StringIO()) as said:
            exec(f"{code}\\ncheck({tasks[entry]!r})", scope)
        os._exit("tests passed!" not in said.getvalue())
    print(os.wait()[1] == 0, flush=True)
"""
# Otter brings no tests. These are what an instructor would write: the page's examples.
OTTER_TEST = """
from otter.test_files import test_case
OK_FORMAT = False
name = "q"

@test_case(points=1)
def test_examples(timestep_embedding):
    import torch
    for arguments, output in {examples!r}:
        timesteps, dim, max_period = arguments.values()
        got = timestep_embedding(torch.tensor(timesteps), dim, max_period)
        assert torch.allclose(got, torch.tensor(output), atol=1e-4)
"""


def notebook(*cells: str) -> str:
    blank = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
    listed = [blank | {"source": cell} for cell in cells]
    return json.dumps({"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": listed})


def quiet(action: Action) -> Action:
    def run() -> None:
        with redirect_stdout(io.StringIO()):
            assert action()

    return run


def compare(python: str) -> None:
    catalogue = Catalogue()
    core = {s.id: s.entry for s in catalogue.survey.problems if s.track == "core"}
    unit = import_torch(5)

    code = next(each.code for each in solutions(["softmax"]) if each.right)
    Path("softmax.py").write_text(code)
    Path("judged.py").write_text(f"{code}\nfrom torch_judge import check\ncheck('softmax')")
    ours = command(HARNESS, "grade", "softmax.py")
    ours()
    row("softmax: harness, resident", seconds(ours, 5) / unit)
    alone = command(HARNESS, "grade", "softmax.py", HARNESS_RESIDENT=0)
    row("softmax: harness, no resident", seconds(alone, 5) / unit)
    row("softmax: torch-judge", seconds(command(python, "judged.py"), 5) / unit)

    flagship = solutions(["timestep-embedding"])
    otter = _otter(python, catalogue)
    row("the flagship: otter-grader", seconds(lambda: otter(flagship[0]), 3) / unit)
    _tally("otter-grader, the flagship", flagship, list(map(otter, flagship)))

    tried = solutions(list(core))
    given = json.dumps([(core[each.problem], each.code) for each in tried])
    done = subprocess.run([python, "-c", TORCH_JUDGE], input=given, capture_output=True, text=True)
    _tally("torch-judge, the core track", tried, [word == "True" for word in done.stdout.split()])


def _otter(python: str, catalogue: Catalogue) -> Callable[[Solution], bool]:
    examples = [(e.args, e.output) for e in catalogue.load("timestep-embedding").spec.examples]
    Path("tests").mkdir()
    Path("tests/q.py").write_text(OTTER_TEST.format(examples=examples))
    command(python, "-m", "otter", "generate", "-o", "autograder.zip")()

    def passes(solution: Solution) -> bool:
        Path("answer.ipynb").write_text(notebook(solution.code))
        command(python, "-m", "otter", "run", "-a", "autograder.zip", "answer.ipynb")()
        tests = json.loads(Path("results.json").read_bytes())["tests"]
        return any(test.get("score") == 1 for test in tests)

    return passes


def _tally(who: str, tried: list[Solution], passed: list[bool]) -> None:
    counts = Counter(zip((each.right for each in tried), passed, strict=True))
    right, wrong = (counts[label, True] + counts[label, False] for label in (True, False))
    print(
        f"{who}: rejects {counts[True, False]} of {right} right solutions, "
        f"accepts {counts[False, True]} of {wrong} wrong ones"
    )
