"""From YAML files to a checked Problem. Imported only when the cache has no answer."""

import difflib
import os
from pathlib import Path
from typing import Any

import msgspec

from harness.errors import ProblemError
from harness.spec import variants
from harness.spec.checks import find_faults
from harness.spec.conform import find_misfits, suggest
from harness.spec.document import Document, SpecFault, read
from harness.spec.ids import ProblemId
from harness.spec.model import FORMAT_VERSION, Spec
from harness.spec.problem import Problem, Survey, put_prerequisites_first, summarise

MAX_EXTENSIONS = 16
Files = dict[str, Path]  # specs, by id


def load(name: str, files: Files, shipped: Files) -> Problem:
    base, settings = ProblemId.parse(name)
    chain = _read_chain(base, files, shipped)
    spec, variant = _build_spec(chain, settings)
    chain[0].refuse(find_faults(spec))
    references = [path for link in chain for path in _reference_places(link.path)]
    reference = next((path for path in references if path.is_file()), references[0])
    name = variants.format_variant_id(base, spec.parameters, variant)
    return Problem(name, files[base].parent.name, spec, str(files[base]), str(reference), variant)


def survey(files: Files, shipped: Files) -> Survey:
    problems, broken = [], {}
    for name, path in files.items():
        try:
            chain = _read_chain(name, files, shipped)
            spec, _ = _build_spec(chain)
            try:
                is_bundled = path == shipped.get(name)
                problems.append(summarise(name, path.parent.name, spec, bundled=is_bundled))
            except SyntaxError:
                chain[0].refuse(find_faults(spec))
        except ProblemError as error:
            broken[name] = str(error)
    problems.sort(key=lambda problem: (problem.order, problem.id))
    tracks = list(dict.fromkeys(problem.track for problem in problems))
    problems.sort(key=lambda problem: (problem.bundled, tracks.index(problem.track)))
    return Survey(put_prerequisites_first(problems), broken)


def _read_chain(name: str, files: Files, shipped: Files) -> list[Document]:
    """The problem's document, then the one that it extends, and so on."""
    names, chain = [name], [read(files[name])]
    while isinstance(parent := chain[-1].data.get("extends"), str):
        if parent not in files:
            chain[-1].refuse([(("extends",), f"no such problem; {suggest(parent, files)}")])
        # A course's problem hides a bundled one of its id, except from itself and bundled ones.
        hidden = parent == names[-1] or chain[-1].path == shipped.get(names[-1])
        path = shipped.get(parent, files[parent]) if hidden else files[parent]
        if any(link.path == path for link in chain) or len(names) > MAX_EXTENSIONS:
            route = " → ".join([*names, parent])
            text = f"{route} is a cycle, or is over {MAX_EXTENSIONS} long"
            chain[0].refuse([(("extends",), text)])
        names.append(parent)
        chain.append(read(path))
        chain[-1].refuse()
    return chain


def _merge_chain(chain: list[Document]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for link in reversed(chain):
        # An extension may compute something else, so inherited outputs are computed again.
        data = _without_outputs(data)
        if any(path.is_file() for path in _reference_places(link.path)):
            data.pop("equivalent", None)  # those were mutants of another reference
        if "edges" not in link.data and link.data.keys() & {"groups", "sizes", "arguments"}:
            data.pop("edges", None)  # those were written for other inputs and groups
        data = _merge(data, _rebase_paths(link.data, link.path.parent, chain[0].path.parent))
    return data


def _merge(old: Any, new: Any) -> Any:
    """Mappings merge, unless their `type` differs; null removes a key; all else replaces."""
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    if new.get("type", old.get("type")) != old.get("type"):
        return new
    merged = old | {key: _merge(old.get(key), value) for key, value in new.items()}
    return {k: v for k, v in merged.items() if not (k in old and k in new and v is None)}


def _without_outputs(data: dict[str, Any]) -> dict[str, Any]:
    return data | {
        key: [e | {"output": None} if isinstance(e, dict) else e for e in data[key]]
        for key in ("examples", "regressions")
        if isinstance(data.get(key), list)
    }


def _rebase_paths(data: Any, old: Path, new: Path) -> Any:
    """A custom strategy's file lies beside the spec that names it, not one that extends that."""
    match data:
        case {"type": "custom", "strategy": str(strategy)}:
            return data | {"strategy": os.path.relpath(old / strategy, new)}
        case dict():
            return {key: _rebase_paths(value, old, new) for key, value in data.items()}
        case list():
            return [_rebase_paths(value, old, new) for value in data]
    return data


def _build_spec(chain: list[Document], settings: str = "") -> tuple[Spec, variants.Variant]:
    document, data = chain[0], _merge_chain(chain)
    version = data.get("version")
    if isinstance(version, int) and version > FORMAT_VERSION:
        text = f"this harness reads version {FORMAT_VERSION}; upgrade it to read this spec"
        document.refuse([(("version",), text)])
    if isinstance(groups := data.get("groups"), dict):  # `name:` alone is a group of any inputs
        data["groups"] = {name: {} if group is None else group for name, group in groups.items()}
    parameters = data.get("parameters", {})
    if any(find_misfits(parameters, Spec.__annotations__["parameters"])):
        document.refuse(find_misfits(data, Spec))
    variant = variants.choose(parameters, settings)
    if variant != variants.choose(parameters, ""):  # stated outputs are the default variant's
        data = _without_outputs(data)
    faults: list[SpecFault] = []
    if variant:
        from harness.spec.templating import fill_templates  # Jinja is slow to import

        data = fill_templates(data, variant, faults)
    if data.get("arrays") == "numpy":
        data = _default_to_float64(data)
    if wrong := list(find_misfits(data, Spec)):
        document.refuse([*faults, *wrong, *_faults_besides(data, wrong)])
    spec = msgspec.convert(data, Spec)
    if faults or document.faults:
        document.refuse([*faults, *find_faults(spec)])
    return spec, variant


def _default_to_float64(data: Any) -> Any:
    if isinstance(data, list):
        return list(map(_default_to_float64, data))
    if not isinstance(data, dict):
        return data
    default = {"dtype": "float64"} if data.get("type") == "array" else {}
    return default | {key: _default_to_float64(value) for key, value in data.items()}


def _faults_besides(data: dict[str, Any], wrong: list[SpecFault]) -> list[SpecFault]:
    """What else is wrong, as far as can be told without the keys that are malformed."""
    spoilt = {keys[0] for keys, _ in wrong if keys}
    rest = {key: value for key, value in data.items() if key not in spoilt}
    rest = dict.fromkeys(("title", "statement", "returns"), "") | rest
    # Without a part that declares names or steps, every use of them would look wrong.
    needed = {"signature", "sizes", "arguments", "steps", "groups", "kind"}
    meant = {near for key in spoilt for near in difflib.get_close_matches(str(key), needed, 1)}
    if meant - {"groups"} or any(find_misfits(rest, Spec)):
        return []
    faults = find_faults(msgspec.convert(rest, Spec))
    return [(keys, text) for keys, text in faults if not (meant and keys == ("kind",))]


def _reference_places(spec_file: Path) -> list[Path]:
    """Where a spec's reference may be: at the same path under `reference/`, or beside it."""
    beside = spec_file.with_suffix(".py")
    trees = [folder for folder in spec_file.parents if folder.name == "problems"][:1]
    return [*(tree.with_name("reference") / beside.relative_to(tree) for tree in trees), beside]
