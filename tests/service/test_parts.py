"""Follow-through credit: later parts, graded on the staff's earlier ones."""

import textwrap

import pytest
from courses import write_course, write_tree

import harness as package
from harness.catalogue import Catalogue
from harness.report.starter import make_starter

SCALE = """
def scale(x, stats):
    stats["calls"] += 1
    stats["total"] += x
    return 3 * x, lambda dout: 3 * dout  # the staff's secret

def unscale(dout, cache):
    return cache(dout)
"""
NET = """
import numpy as np
def net(x, first=scale):
    stats = {"calls": 0, "total": np.zeros(3)}
    out, cache = first(x, stats)
    return unscale(out + 1, cache), stats
"""
GATE = """
import torch
from torch import nn

class Gate(nn.Module):
    def __init__(self, width):
        super().__init__()
        self.linear, self.norm = nn.Linear(width, width, bias=False), nn.BatchNorm1d(width)

    def forward(self, x, activation):
        return activation(self.norm(self.linear(x))) * x
"""
BLOCK = """
class Block(nn.Module):
    def __init__(self, width):
        super().__init__()
        self.gate = Gate(width)

    def forward(self, x):
        return x + self.gate(x, lambda h: h.sigmoid())
"""
ARRAY = "arrays: numpy\narguments: {x: {type: array, shape: [3]}}\n"
MODULE = """kind: module
arguments: {width: {type: choice, values: [3]}, x: {type: array, shape: [8, 3]}}
setup: |
  model = NAME(...)
  load_weights(model, seed=seed)
"""
COURSE = {
    "problems/first-part.yaml": f"""signature: ["scale(x, stats)", "unscale(dout, cache)"]\n{ARRAY}
setup: |
  stats = dict(calls=0, total=np.ones(3))
  dout, cache = scale(...)
groups: {{forward: {{steps: "dout, stats"}}, backward: {{steps: unscale(...)}}}}""",
    "problems/first-part.py": SCALE,
    "problems/net.yaml": f"signature: net(x)\nbuilds_on: [first-part]\n{ARRAY}",
    "problems/net.py": f"from first_part import scale, unscale\n{NET}",
    "problems/gate.yaml": f"""signature: Gate(width)\nmethods: ["forward(x, activation)"]
steps: model(x, torch.tanh)\n{MODULE.replace("NAME", "Gate")}""",
    "problems/gate.py": GATE,
    "problems/block.yaml": f"""signature: Block(width)\nbuilds_on: [gate]
steps: |
  model(x), list(model.buffers())
  model.eval()
  model(x)
groups: {{gradients: {{gradients: [x, model]}}}}\n{MODULE.replace("NAME", "Block")}""",
    "problems/block.py": f"from torch import nn\nfrom gate import Gate\n{BLOCK}",
    "problems/read.yaml": """
        signature: read(path)
        arguments: {path: {type: choice, values: [a]}}
        data: [a]
    """,
    "problems/read.py": "def read(path): return open(path).read()  # the staff's secret",
    "problems/shout.yaml": "signature: shout()\nbuilds_on: [read]\ndata: [a]",
    "problems/shout.py": "from read import read\ndef shout(): return read('a').upper()",
    "a": "data",
}
WRONG_SCALE = SCALE.replace("3 * dout", "2 * dout").replace("secret", "")


def test_one_mistake_costs_once_and_its_part_is_named(grader):
    first, later = grader.grade_each(WRONG_SCALE + NET)
    assert (first.problem, first.score, later.problem, later.score) == ("first-part", 0.5, "net", 1)
    assert "first-part fails its own cases (backward)" in later.notes[0]
    assert "With your own, it scores 0.00" in later.notes[0]


def test_a_later_parts_own_mistake_still_costs_and_is_the_one_shown(grader):
    alone = grader.grade(SCALE + NET.replace("+ 1", "+ 2"), "net")
    both = grader.grade(WRONG_SCALE + NET.replace("+ 1", "+ 2"), "net")
    assert (alone.score, both.score, alone.notes) == (0, 0, [])
    assert both.failure == alone.failure


@pytest.mark.parametrize("kind", ["crashes", "absent", "starter", "package", "live"])
def test_the_staffs_part_is_used_wherever_the_students_was(grader, course, tmp_path, kind):
    if kind == "live":
        exec(WRONG_SCALE + NET, scope := {"__name__": "__main__"})
        assert package.check(scope["net"], "net", problems=course / "problems")
        return
    files = {"lab/a.py": WRONG_SCALE, "lab/b.py": f"from .a import *\n{NET}"}
    code = {
        "crashes": SCALE.replace("return cache(dout)", "import os; os.abort()") + NET,
        "absent": f"from first_part import scale, unscale\n{NET}",
        "starter": make_starter(grader.catalogue.load("net")) + NET,
        "package": write_tree(tmp_path, files),
    }
    assert grader.grade(code[kind], "net").passed


def test_a_module_keeps_its_weights_buffers_gradients_and_callbacks(grader):
    result = grader.grade(GATE.replace(") * x", ") + x") + BLOCK, "block")
    assert result.passed and "gate fails its own cases" in result.notes[0]
    assert not grader.grade(
        GATE.replace(") * x", ") + x") + BLOCK.replace("x +", "x -"), "block"
    ).passed


def test_the_worker_cannot_reach_the_staffs_code(grader, course):
    source = f"""
        import gc, glob
        def read(path): raise NotImplementedError
        def shout():
            found = [open(path).read() for path in glob.glob("*.py")]
            found += [f.__code__.co_filename for f in gc.get_objects() if type(f) is type(shout)]
            for path in ("read.py", "../inbox", {str(course / "problems/read.py")!r}):
                try: found.append(read(path))
                except OSError: pass
            try: read.__kwdefaults__["_stub"].func("getattr", read, "__code__")
            except KeyError: pass
            else: return "it answers more than its entries"
            hits = [t for t in found if "staff's " + "secret" in t or t.endswith("/read.py")]
            return hits or read("a").upper()
    """
    result = grader.grade(textwrap.dedent(source), "shout")
    assert result.passed, result.failure


def test_parts_validate_and_a_pack_says_what_it_cannot_do(course, harness, grade_json, tmp_path):
    names = ("--problem", "net", "--problems", course / "problems")
    assert (done := harness("validate", "--no-mutants", *names)).returncode == 0, done.stdout
    harness("export", "--out", "pack", *names)
    harness("start", "net", "--problems", "pack")
    assert "def unscale(dout, cache):" in (tmp_path / "net.py").read_text()
    _, (result,) = grade_json("net.py", "--problems", "pack")
    assert "the official run uses the staff's" in result["notes"][-1]


def test_a_cycle_of_parts_is_a_fault(tmp_path):
    specs = {f"problems/{a}.yaml": f"signature: {a}()\nbuilds_on: [{b}]" for a, b in ("fg", "gf")}
    with pytest.raises(package.ProblemError, match="f → g → f is a cycle"):
        Catalogue([write_course(tmp_path, specs)]).load("f")
