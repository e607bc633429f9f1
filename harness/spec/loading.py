"""From YAML files to a checked Problem. Imported only when the cache has no answer."""

from pathlib import Path
from typing import Any

import msgspec

from harness.errors import ProblemError
from harness.places import bundled
from harness.spec import variants
from harness.spec.checks import faults_of
from harness.spec.conform import misfits, nearest
from harness.spec.document import Document, Fault, read
from harness.spec.model import FORMAT_VERSION, Spec
from harness.spec.pack import summary_of
from harness.spec.problem import Problem, Survey

MOST_EXTENSIONS = 16


def load(name: str, files: dict[str, Path]) -> Problem:
    base, _, settings = name.partition("@")
    chain = _ancestry(base, files)
    document, data = chain[0], _merged(chain)
    spec = _conformed(document, data)
    variant = variants.choose(spec.parameters, settings)
    name = variants.name_of(base, spec.parameters, variant)
    faults: list[Fault] = []
    if name != base:  # stated outputs are the default variant's
        data["examples"] = _without_outputs(data.get("examples", []))
        data["regressions"] = _without_outputs(data.get("regressions", []))
    if variant:
        spec = _conformed(document, variants.render(data, variant, faults))
    references = [path for link in chain for path in _reference_places(link.path)]
    reference = next((path for path in references if path.is_file()), references[0])
    document.refuse([*faults, *faults_of(spec)])
    return Problem(name, files[base].parent.name, spec, str(files[base]), str(reference), variant)


def survey(files: dict[str, Path]) -> Survey:
    problems, broken = [], {}
    for name, path in files.items():
        try:
            chain = _ancestry(name, files)
            spec = _conformed(chain[0], _merged(chain))
            try:
                is_bundled = path.is_relative_to(bundled("problems"))
                problems.append(summary_of(name, path.parent.name, spec, bundled=is_bundled))
            except SyntaxError:
                chain[0].refuse(faults_of(spec))
        except ProblemError as error:
            broken[name] = str(error)
    problems.sort(key=lambda problem: (problem.order, problem.id))
    tracks = list(dict.fromkeys(problem.track for problem in problems))
    problems.sort(key=lambda problem: (problem.bundled, tracks.index(problem.track)))
    return Survey(problems, broken)


def _ancestry(name: str, files: dict[str, Path]) -> list[Document]:
    """The problem's document, then the one that it extends, and so on."""
    names, chain = [name], [read(files[name])]
    while isinstance(parent := chain[-1].data.get("extends"), str):
        if parent not in files:
            chain[-1].refuse([(("extends",), f"no such problem; {nearest(parent, files)}")])
        if parent in names or len(names) > MOST_EXTENSIONS:
            route = " → ".join([*names, parent])
            text = f"{route} is a cycle, or is over {MOST_EXTENSIONS} long"
            chain[0].refuse([(("extends",), text)])
        names.append(parent)
        chain.append(read(files[parent]))
        chain[-1].refuse()
    return chain


def _merged(chain: list[Document]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for link in reversed(chain):
        # An extension may compute something else, so inherited outputs are computed again.
        for key in data.keys() & {"examples", "regressions"}:
            data[key] = _without_outputs(data[key])
        if any(path.is_file() for path in _reference_places(link.path)):
            data.pop("equivalent", None)  # those were mutants of another reference
        data = _merge(data, link.data)
    return data


def _merge(old: Any, new: Any) -> Any:
    """Mappings merge, unless their `type` differs; null removes a key; all else replaces."""
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    if new.get("type", old.get("type")) != old.get("type"):
        return new
    merged = old | {key: _merge(old.get(key), value) for key, value in new.items()}
    return {k: v for k, v in merged.items() if not (k in old and k in new and v is None)}


def _without_outputs(examples: Any) -> Any:
    if not isinstance(examples, list):
        return examples
    return [e | {"output": None} if isinstance(e, dict) else e for e in examples]


def _conformed(document: Document, data: dict[str, Any]) -> Spec:
    version = data.get("version")
    if isinstance(version, int) and version > FORMAT_VERSION:
        text = f"this harness reads version {FORMAT_VERSION}; upgrade it to read this spec"
        document.refuse([(("version",), text)])
    if isinstance(groups := data.get("groups"), dict):  # `name:` alone is a group of any inputs
        data = data | {"groups": {name: {} if g is None else g for name, g in groups.items()}}
    document.refuse(misfits(data, Spec))
    return msgspec.convert(data, Spec)


def _reference_places(spec_file: Path) -> list[Path]:
    """Its twin under `reference/`, then the file beside it."""
    beside = spec_file.with_suffix(".py")
    trees = [folder for folder in spec_file.parents if folder.name == "problems"][:1]
    return [*(tree.with_name("reference") / beside.relative_to(tree) for tree in trees), beside]
