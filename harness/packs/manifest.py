"""A learner's pack: problems without their references. docs/packs.md describes the format."""

import hashlib
import json
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from harness.errors import ProblemError, UsageError
from harness.spec.course_files import is_plain_path
from harness.spec.ids import ProblemId
from harness.spec.model import Spec
from harness.spec.problem import Problem, Summary, put_prerequisites_first, summarise

MANIFEST = "harness-pack.json"
PACK_VERSION = 4  # the latest that this harness reads
CASES = "cases"
FILES = "files"  # data and starter trees, each file under its checksum
Checksums = dict[str, Annotated[str, Meta(pattern=r"^[0-9a-f]{64}$")]]  # by path


class Packed(Struct, frozen=True):
    id: str
    track: str
    variant: dict[str, str | int | float | bool]
    spec: Spec
    cases: Annotated[str, Meta(pattern=r"^[^/\\]+$")]  # a file in `CASES`
    sha256: str
    data: Checksums = {}
    tree: Checksums = {}


class Pack:
    def __init__(self, folder: Path) -> None:
        self.manifest = folder / MANIFEST
        try:
            data = json.loads(self.manifest.read_bytes())
            if (version := data["version"]) not in range(1, PACK_VERSION + 1):
                raise UsageError(
                    f"{self.manifest}: this pack has version {version}, and this harness reads "
                    f"up to version {PACK_VERSION}; upgrade the harness"
                )
            self.problems = msgspec.convert(data["problems"], list[Packed])
            self.dependencies = msgspec.convert(data.get("dependencies", []), list[str])
        except (OSError, ValueError, LookupError, TypeError, RecursionError) as error:
            raise ProblemError(
                f"{self.manifest} cannot be read ({error}); get a fresh copy of the pack, or "
                "upgrade the harness"
            ) from None

    def find(self, name: str) -> Packed | None:
        """An id without settings stands for the pack's variant of that problem."""
        base, settings = ProblemId.parse(name)
        family = [packed for packed in self.problems if ProblemId.parse(packed.id).base == base]
        if exact := [packed for packed in family if packed.id == name]:
            return exact[0]
        if not family:
            return None
        from harness.spec.variants import format_value

        wanted = set(filter(None, settings.replace(" ", "").split(",")))
        found = [
            packed
            for packed in family
            if wanted <= {f"{key}={format_value(value)}" for key, value in packed.variant.items()}
        ]
        if len(found) != 1:
            ids = ", ".join(packed.id for packed in family)
            raise UsageError(f"`{name}` is not one of this pack's problems; choose from {ids}")
        return found[0]

    def problem(self, packed: Packed) -> Problem:
        file, folder = str(self.manifest), str(self.manifest.parent)
        problem = Problem(packed.id, packed.track, packed.spec, file, "", packed.variant, folder)
        return replace(problem, files=self._locate(packed.data), tree=self._locate(packed.tree))

    def _locate(self, checksums: Checksums) -> dict[str, str]:
        if not all(map(is_plain_path, checksums)):
            raise ProblemError(f"{self.manifest} is damaged; get a fresh copy of the pack")
        paths = {name: self.manifest.with_name(FILES) / each for name, each in checksums.items()}
        for path in paths.values():
            _read_checked(path, path.name)
        return {name: str(path) for name, path in paths.items()}

    def summaries(self) -> list[Summary]:
        bases = [ProblemId.parse(packed.id).base for packed in self.problems]
        return put_prerequisites_first(
            summarise(base if bases.count(base) == 1 else packed.id, packed.track, packed.spec)
            for base, packed in zip(bases, self.problems, strict=True)
        )

    def cases(self, packed: Packed) -> bytes:
        return _read_checked(self.manifest.with_name(CASES) / packed.cases, packed.sha256)


def _read_checked(path: Path, sha256: str) -> bytes:
    try:
        content = path.read_bytes()
    except OSError as error:
        raise ProblemError(f"{path}: {error.strerror}; get a fresh copy of the pack") from None
    if checksum(content) != sha256:
        raise ProblemError(f"{path} is damaged; get a fresh copy of the pack")
    return content


def checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def format_manifest(problems: list[Packed], version: int, dependencies: list[str]) -> str:
    # Not msgspec's JSON, which would lose an example's infinities.
    data = {"version": version, "problems": [_omit_defaults(packed) for packed in problems]}
    data |= {"dependencies": dependencies} if dependencies else {}
    return json.dumps(data, ensure_ascii=False, indent=1) + "\n"


def _omit_defaults(value: Any) -> Any:
    """Plain data without keys that hold their defaults, which an older harness may not know."""
    if isinstance(value, list | tuple):
        return [_omit_defaults(item) for item in value]
    if isinstance(value, dict):
        return {key: _omit_defaults(item) for key, item in value.items()}
    if not isinstance(value, Struct):
        return value
    config = value.__struct_config__
    data = {config.tag_field: config.tag} if config.tag_field else {}
    for field in msgspec.structs.fields(value):
        make = field.default_factory
        default = field.default if make is msgspec.NODEFAULT else make()
        if (held := getattr(value, field.name)) != default or field.name == "version":
            data[field.encode_name] = _omit_defaults(held)
    return data
