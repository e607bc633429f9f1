"""The file that a learner starts from."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

from harness.report.page import Page
from harness.report.statement import MATHS
from harness.report.templates import render_template
from harness.spec.problem import Problem

TEMPLATE = "starter.py.jinja"


def name_starter_file(problem_id: str) -> Path:
    return Path(re.sub(r"\W", "_", problem_id) + ".py")


def make_starter(problem: Problem) -> str:
    spec = problem.spec
    head, _, arguments = spec.signature.strip().partition("(")
    methods = {"__init__": arguments} if spec.kind != "function" else {}
    methods |= {method.partition("(")[0]: method.partition("(")[2] for method in spec.methods}
    methods = {name: f"self{', ' * (rest != ')')}{rest}" for name, rest in methods.items()}
    return render_template(TEMPLATE, problem=problem, spec=spec, name=head, methods=methods)


def make_notebook(problem: Problem, page: Page, folders: Sequence[Path]) -> str:
    """The statement, the starter, and a cell that grades it."""
    arguments = json.dumps(problem.id)
    if folders:
        arguments += f", problems={[str(folder.resolve()) for folder in folders]!r}"
    text = render_template("statement.md.jinja", spec=problem.spec, page=page, arguments=arguments)
    check = f"import harness\n\nharness.check({problem.entry}, {arguments})"
    code: dict[str, object] = {
        "cell_type": "code",
        "metadata": {},
        "execution_count": None,
        "outputs": [],
    }
    cells = [
        {"id": "statement", "cell_type": "markdown", "metadata": {}, "source": _escape_tags(text)},
        {"id": "answer", **code, "source": make_starter(problem).rstrip()},
        {"id": "check", **code, "source": check},
    ]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook = {"nbformat": 4, "nbformat_minor": 5, "metadata": {"kernelspec": kernel}}
    return json.dumps(notebook | {"cells": cells}, indent=1, ensure_ascii=False) + "\n"


def _escape_tags(markdown: str) -> str:
    """Jupyter would take a `<` outside code and maths for the start of a tag."""
    pattern = re.compile(f"```.*?```|{MATHS.pattern}|<", re.DOTALL)
    return pattern.sub(lambda found: "&lt;" if found[0] == "<" else found[0], markdown)
