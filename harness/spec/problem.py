"""A problem, ready to use: its checked spec and where its files are."""

import re
from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct

from harness.spec.ids import ProblemId
from harness.spec.model import Group, Spec, Tolerance
from harness.spec.signature import Signature, parse_signatures


class Problem(Struct, frozen=True):
    id: str  # with `@name=value` for a variant other than the default
    track: str
    spec: Spec
    spec_file: str
    reference_file: str
    variant: dict[str, str | int | float | bool]
    folder: str | None = None  # the course's or the pack's; None for a bundled problem
    files: dict[
        str, str
    ] = {}  # where each file lies that it names, by the path that the spec gives it
    project: str = ""  # where its starter tree lies, unless it comes from a pack
    tree: dict[str, str] = {}  # where each file of that tree lies, by its path there
    parts: list["Problem"] = []  # all that it builds on, each after those that it builds on itself

    @property
    def base_id(self) -> str:
        return ProblemId.parse(self.id).base

    @property
    def module(self) -> str:
        """The name by which a later part imports it, which is also that of its starter file."""
        return re.sub(r"\W", "_", self.base_id)

    @property
    def signatures(self) -> list[Signature]:
        return parse_signatures(self.spec.signature)

    @property
    def entries(self) -> list[str]:
        return [signature.name for signature in self.signatures]

    @property
    def entry(self) -> str:
        """The first, by which a file is known to answer this problem."""
        return self.signatures[0].name

    @property
    def defaults(self) -> dict[str, str]:
        """Each optional argument's default, as source."""
        return {k: v for each in reversed(self.signatures) for k, v in each.defaults.items()}

    @property
    def is_numpy(self) -> bool:
        return self.spec.arrays == "numpy"

    @property
    def is_triton(self) -> bool:
        return self.spec.language == "triton"

    @property
    def data(self) -> dict[str, str]:
        """Those of its `files` that a submission may read."""
        return {name: path for name, path in self.files.items() if name in self.spec.data}

    def format_signatures(self, indent: int = 2) -> str:
        """A line for each entry, and for each of the first one's methods."""
        lines = [s.text + f"  # in {s.module}" * bool(s.module) for s in self.signatures]
        lines[1:1] = (f"{' ' * indent}.{method}" for method in self.spec.methods)
        return "\n".join(lines)

    def tolerance(self, group_name: str) -> Tolerance | None:
        """None for a group that a check judges. Targets need only the reference's own values."""
        group = self.spec.groups.get(group_name, Group())
        if group.targets:
            return "exact"
        return None if group.check else group.tolerance or self.spec.tolerance

    def refuse(self, faults: Iterable[tuple[tuple[str | int, ...], str]]) -> None:
        """Raise a ProblemError that gives each fault its line in the spec, if there is any."""
        if faults := list(faults):
            from harness.spec.document import read

            read(Path(self.spec_file)).refuse(faults)


class Summary(Struct, frozen=True):
    """What a listing needs, without the cost of checking the whole spec."""

    id: str
    track: str
    title: str
    difficulty: str
    tags: list[str]
    order: int
    requires: list[str]
    entry: str
    extends: str | None
    bundled: bool
    builds_on: list[str] = []

    @property
    def settings(self) -> str:
        return ProblemId.parse(self.id).settings


class Survey(Struct, frozen=True):
    problems: list[Summary]  # in learning order
    broken: dict[str, str]  # id to what is wrong


def summarise(name: str, track: str, spec: Spec, *, bundled: bool = False) -> Summary:
    parts = (ProblemId.parse(part).base for part in spec.builds_on)
    requires = list(dict.fromkeys([*spec.requires, *parts]))
    return Summary(
        name, track, spec.title, spec.difficulty, spec.tags, spec.order, requires,
        parse_signatures(spec.signature)[0].name, spec.extends, bundled, spec.builds_on,
    )  # fmt: skip


def put_prerequisites_first(problems: Iterable[Summary]) -> list[Summary]:
    """Their order is kept, except that each follows those of its track that it requires."""
    waiting, ordered = list(problems), []

    def take(problem: Summary) -> None:
        waiting.remove(problem)
        for each in waiting[:] if problem.requires else ():
            is_needed = each.id.partition("@")[0] in problem.requires
            if is_needed and each.track == problem.track and each in waiting:
                take(each)
        ordered.append(problem)

    while waiting:
        take(waiting[0])
    return ordered
