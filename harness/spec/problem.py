"""A problem, ready to use: its checked spec and where its files are."""

from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct

from harness.spec.ids import ProblemId
from harness.spec.model import Group, Spec, Tolerance
from harness.spec.signature import Signature, parse_signature


class Problem(Struct, frozen=True):
    id: str  # with `@name=value` for a variant other than the default
    track: str
    spec: Spec
    spec_file: str
    reference_file: str
    variant: dict[str, str | int | float | bool]
    folder: str | None = None  # the course's or the pack's; None for a bundled problem

    @property
    def base_id(self) -> str:
        return ProblemId.parse(self.id).base

    @property
    def signature(self) -> Signature:
        return parse_signature(self.spec.signature)

    @property
    def entry(self) -> str:
        return self.signature.name

    def tolerance(self, group_name: str) -> Tolerance | None:
        """None for a group that a check judges."""
        group = self.spec.groups.get(group_name, Group())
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

    @property
    def settings(self) -> str:
        return ProblemId.parse(self.id).settings


class Survey(Struct, frozen=True):
    problems: list[Summary]  # in learning order
    broken: dict[str, str]  # id to what is wrong


def summarise(name: str, track: str, spec: Spec, *, bundled: bool = False) -> Summary:
    return Summary(
        name, track, spec.title, spec.difficulty, spec.tags, spec.order, spec.requires,
        parse_signature(spec.signature).name, spec.extends, bundled,
    )  # fmt: skip
