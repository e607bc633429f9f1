"""A notebook to hand out: the statement, a set-up cell, the starter, and a cell that grades it.

It names no path on this machine. Its set-up cell carries the grader and, for a course's problem, a
pack, so it works on a fresh kernel such as Colab's.
"""

import base64
import json
import lzma
import re
import zipfile
from pathlib import Path
from typing import Any

from harness.authoring.distribution import list_requirements, read_package_files, zip_files
from harness.authoring.pack_bundle import bundle_pack
from harness.cache import digest
from harness.internals import triton
from harness.report.page import build_page
from harness.report.starter import make_starter
from harness.report.statement import MATHS
from harness.report.templates import render_template
from harness.service.grader import Grader
from harness.spec.problem import Problem
from harness.submission.assembling import SETUP_CELL

# Only a browser uses these, and they are most of the package's size.
UNUSED = ("harness/templates/static/editor/", "harness/templates/static/fonts/")
MAX_DATA_BYTES = 2**23
TOO_LARGE = "# This problem's data is too large for a notebook to carry. Work in its pack's folder."
# The advice matters, since `pip install harness` would fetch somebody else's package.
IMPORT = "import harness  # if it is not found, run the set-up cell above"
COLLAPSED = {"cellView": "form", "jupyter": {"source_hidden": True}}  # for Colab; for the others


def make_notebook(problem: Problem, grader: Grader) -> str:
    arguments = json.dumps(problem.id)
    data = {name: Path(path) for name, path in problem.data.items()}
    fits = sum(path.stat().st_size for path in data.values()) <= MAX_DATA_BYTES
    beside = {name: path.read_bytes() for name, path in data.items() if fits}
    if problem.folder and fits:
        pack = bundle_pack(grader, [problem.id])
        folder = f".harness/{digest(pack)[:8]}"
        beside |= {f"{folder}/{name}": content for name, content in pack.items()}
        arguments += f', problems="{folder}"'
    text = render_template(
        "statement.md.jinja",
        spec=problem.spec,
        page=build_page(problem, grader),
        arguments=arguments,
        is_bundled=not problem.folder,
    )
    answer = f"[{', '.join(problem.entries)}]" if problem.entries[1:] else problem.entry
    check = f"{IMPORT}\n\nharness.check({answer}, {arguments})"
    cells = [
        {"id": "statement", "cell_type": "markdown", "metadata": {}, "source": _escape_tags(text)},
        _make_cell("setup", _write_setup(problem, grader, beside), COLLAPSED),
        _make_cell("answer", make_starter(problem), {}),
        _make_cell("check", check if fits else f"{TOO_LARGE}\n{check}", {}),
    ]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook = {"nbformat": 4, "nbformat_minor": 5, "metadata": {"kernelspec": kernel}}
    return json.dumps(notebook | {"cells": cells}, indent=1, ensure_ascii=False) + "\n"


def _write_setup(problem: Problem, grader: Grader, beside: dict[str, bytes]) -> str:
    """`beside` has the files that go in the kernel's own folder."""
    files = read_package_files(with_problems=not problem.folder)
    files = {name: content for name, content in files.items() if not name.startswith(UNUSED)}
    files["requirements.txt"] = "\n".join(list_requirements()).encode()
    dependencies = [*grader.catalogue.dependencies, *[triton.REQUIREMENT] * problem.is_triton]
    return render_template(
        "notebook/setup.py.jinja",
        title=SETUP_CELL,
        version=digest(files)[:12],
        package=_encode(files),
        beside=beside and _encode(beside),
        dependencies=dependencies and repr(dependencies),
    )


def _encode(files: dict[str, bytes]) -> str:
    """Compressing the whole zip takes half the room of compressing each of its files."""
    return base64.b64encode(lzma.compress(zip_files(files, zipfile.ZIP_STORED))).decode()


def _make_cell(name: str, source: str, metadata: dict[str, Any]) -> dict[str, Any]:
    return {
        "id": name,
        "cell_type": "code",
        "metadata": metadata,
        "execution_count": None,
        "outputs": [],
        "source": source.rstrip(),
    }


def _escape_tags(markdown: str) -> str:
    """Jupyter would take a `<` outside code and maths for the start of a tag."""
    pattern = re.compile(f"```.*?```|{MATHS.pattern}|<", re.DOTALL)
    return pattern.sub(lambda found: "&lt;" if found[0] == "<" else found[0], markdown)
