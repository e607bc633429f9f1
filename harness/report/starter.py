"""The files that a learner starts from."""

import re
from importlib.util import decode_source
from pathlib import Path

from harness.report.templates import render_template
from harness.spec.problem import Problem

STARTERS = "starters"  # a pack's folder of them
TEMPLATE = "starter.py.jinja"
BASES = {"module": "(nn.Module)", "autograd": "(torch.autograd.Function)"}


def name_starter_file(problem_id: str) -> Path:
    return Path(re.sub(r"\W", "_", problem_id) + ".py")


def make_starter(problem: Problem) -> str:
    spec = problem.spec
    return render_template(
        TEMPLATE,
        problem=problem,
        own=spec.starter or _read_from_project(problem),
        imports=dict.fromkeys(
            line for each in (problem, *problem.parts) for line in _list_imports(each)
        ),
        bases=BASES,
        list_methods=_list_methods,
    )


def list_handed_out(problem: Problem) -> dict[str, Path]:
    """The starter tree and the data, by their paths in the folder that a learner works in."""
    return {name: Path(path) for name, path in (problem.tree | problem.data).items()}


def name_project_folder(problem: Problem, *, in_pack: bool) -> str:
    """Where its starter tree is handed out. It is empty for a problem that has none."""
    project = problem.spec.project
    return f"{STARTERS}/" * in_pack + Path(project).name if project else ""


def list_files_to_fill_in(problem: Problem) -> list[str]:
    """Those of the starter tree that the signatures name."""
    return [path for path in problem.tree if any(e.match_module(path) for e in problem.signatures)]


def _read_from_project(problem: Problem) -> str:
    """The starter tree's own file for the first entry, if the spec says which that is."""
    paths = (
        path for name, path in problem.tree.items() if problem.signatures[0].match_module(name)
    )
    return next((decode_source(Path(path).read_bytes()) for path in paths), "")


def _list_imports(problem: Problem) -> list[str]:
    spec = problem.spec
    if spec.arrays != "torch":
        return ["import numpy as np"] * problem.is_numpy
    if problem.is_triton:
        return ["import torch", "import triton", "import triton.language as tl"]
    uses_nn = spec.kind == "module" or "nn." in f"{spec.signature}{spec.statement}"
    return ["import torch", *["from torch import nn"] * uses_nn]


def _list_methods(problem: Problem) -> dict[str, str]:
    """Those of the first entry, each with what follows its opening bracket."""
    arguments = problem.signatures[0].text.partition("(")[2]
    methods, first = {"__init__": arguments}, "self"
    if problem.spec.kind == "autograd":
        methods, first = {"forward": arguments, "backward": "grad_output)"}, "ctx"
    methods |= {each.partition("(")[0]: each.partition("(")[2] for each in problem.spec.methods}
    return {name: f"{first}{', ' * (rest != ')')}{rest}" for name, rest in methods.items()}
