"""Writes the first files of a new problem."""

import builtins
import json
import keyword
import os
import re
from pathlib import Path

from harness.authoring.schema import json_schema
from harness.catalogue import Catalogue
from harness.errors import UsageError
from harness.places import accessing, bundled, write_files
from harness.report.templates import render_template
from harness.spec.checks import RESERVED
from harness.spec.course import SETTINGS_FILE, list_problem_files
from harness.spec.ids import ProblemId

ID = re.compile(r"[^\W\d_][\w-]{0,79}")
SCHEMA_FILE = "harness.schema.json"
EDITOR_LINE = "# yaml-language-server: $schema="
# The sample's own names, and those that its steps rely on.
TAKEN = {*RESERVED, *dir(builtins), *keyword.kwlist, "x", "eps", "D", "right", "mistake", "device"}
TAKEN |= {"gradients", "by_rsqrt", "eps_outside"}


def new_problem(name: str, folder: Path | None, track: str | None, like: str | None) -> list[Path]:
    """The files written. Without a folder or a project, one is started here."""
    _require_id(name)
    _require_id(track or name)
    files: dict[Path, bytes] = {}
    if folder is None and not (folder := next(iter(Catalogue.here().folders), None)):
        folder = Path("problems")
        if folder.resolve() != bundled("problems") and not Path(SETTINGS_FILE).exists():
            files[Path(SETTINGS_FILE)] = b'problems = ["problems"]\n'
    catalogue = Catalogue.here([folder] if folder.is_dir() else [])
    if name in catalogue.files:
        raise UsageError(f"the id `{name}` is taken by {catalogue.files[name]}; choose another")
    home = folder / "problems" if (folder / "problems").is_dir() else folder
    spec_file = home / (track or "") / f"{name}.yaml"
    texts = _copy_problem(catalogue, like, spec_file) if like else _render_sample(name, spec_file)
    schema = Path(os.path.relpath(home / SCHEMA_FILE, spec_file.parent)).as_posix()
    texts[spec_file] = f"{EDITOR_LINE}{schema}\n".encode() + texts[spec_file]
    files |= texts
    for path in files:
        if path.exists():
            raise UsageError(f"{path} exists already; nothing was written")
    files[home / SCHEMA_FILE] = f"{json.dumps(json_schema(), indent=1)}\n".encode()
    with accessing("write", Path()):
        write_files(Path(), {str(path): content for path, content in files.items()})
    return list(files)


def _require_id(word: str) -> None:
    if not ID.fullmatch(word):
        raise UsageError(
            f"`{word}` cannot name a problem or a track; use letters, digits and hyphens, "
            "as in `noise-schedule`"
        )


def _render_sample(name: str, spec_file: Path) -> dict[Path, bytes]:
    entry = name.replace("-", "_")
    entry = f"my_{entry}" if entry in TAKEN else entry
    facts = {"entry": entry, "title": re.sub("[-_]", " ", name).capitalize()}
    spec = render_template("new/problem.yaml.jinja", **facts)
    reference = render_template("new/reference.py.jinja", **facts)
    return {spec_file: spec.encode(), spec_file.with_suffix(".py"): reference.encode()}


def _copy_problem(catalogue: Catalogue, like: str, spec_file: Path) -> dict[Path, bytes]:
    if ProblemId.parse(like).settings or catalogue.packed(like):
        raise UsageError("--from takes a problem's plain id; to fix a variant, use `extends`")
    original = catalogue.load(like)
    source = Path(original.spec_file)
    lines = source.read_text("utf-8-sig").splitlines(keepends=True)
    spec = "".join(line for line in lines if not line.startswith(EDITOR_LINE))
    files = {spec_file: spec.encode()}
    reference, *strategies = list_problem_files(original)
    if reference.stem == original.id:  # an inherited one is inherited by the copy too
        files[spec_file.with_suffix(".py")] = reference.read_bytes()
    for strategy in strategies:
        copy = spec_file.parent / os.path.relpath(strategy, source.parent)
        if strategy.is_file() and not (copy.exists() and copy.samefile(strategy)):
            files[copy] = strategy.read_bytes()
    if not original.folder:  # a course's own data is found where it is
        copies = {spec_file.parent / name: Path(path) for name, path in original.files.items()}
        files |= {copy: path.read_bytes() for copy, path in copies.items() if not copy.exists()}
    return files
