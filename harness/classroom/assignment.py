"""An assignment: its problems, their points, and which variant each student gets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Literal
from zoneinfo import ZoneInfo, available_timezones

import msgspec
from msgspec import Meta

from harness.catalogue import Catalogue
from harness.classroom import secret
from harness.classroom.dates import read_typed_date
from harness.classroom.deadline import Deadline, LatePolicy
from harness.classroom.intake.provenance import find_catalogue
from harness.errors import ProblemError, UsageError
from harness.spec import document, variants
from harness.spec.conform import find_misfits, suggest
from harness.spec.ids import ProblemId
from harness.spec.model import Strict


class Item(Strict, kw_only=True):
    points: Annotated[float, Meta(ge=0, le=1e6)] = 1.0
    variants: bool = False  # whether each student gets their own
    extra_credit: bool = False  # its points are on top of the maximum


def sum_points(items: Mapping[str, Item]) -> float:
    """What a total is out of."""
    return sum(item.points for item in items.values() if not item.extra_credit)


class AssignmentFile(Strict, kw_only=True):
    """The assignment file. Its paths start from its own folder."""

    version: Literal[1] = 1
    title: str = "Assignment"
    problems: Annotated[dict[str, Item], Meta(min_length=1)]
    folders: tuple[str, ...] = ()
    secret_file: str = secret.FILE_NAME
    due: str | None = None
    timezone: str | None = None
    late: LatePolicy | None = None
    zero_missing: bool = False
    adjustments: str | None = None


def read_assignment_file(file: document.Document) -> AssignmentFile:
    data = file.data
    if isinstance(names := data.get("problems"), list) and all(type(n) is str for n in names):
        data["problems"] = dict.fromkeys(names)
    if isinstance(items := data.get("problems"), dict):  # `id:` and `id: 10` are short forms
        data["problems"] = {
            name: item if isinstance(item, dict) else {} if item is None else {"points": item}
            for name, item in items.items()
        }
    file.refuse(find_misfits(data, AssignmentFile))
    return msgspec.convert(data, AssignmentFile)


def read_deadline(file: document.Document, written: AssignmentFile) -> Deadline:
    try:
        zone = ZoneInfo(written.timezone) if written.timezone else None
    except (LookupError, OSError, ValueError):
        close = get_close_matches(written.timezone or "", sorted(available_timezones()), 1)
        example = next(iter(close), "America/New_York")
        file.refuse([(("timezone",), f"no such time zone; give a name such as {example}")])
    try:
        due = None if written.due is None else read_typed_date(written.due)
    except ValueError as error:
        file.refuse([(("due",), str(error))])
    local = Deadline(zone=zone or (due.tzinfo if due else None))
    return Deadline(due and local.localise(due), local.zone, written.late)


def read_due(file: Path | None) -> datetime | None:
    """The deadline alone. Unlike loading the assignment, this makes no secret."""
    if file is None:
        return None
    return read_deadline(source := document.read(file), read_assignment_file(source)).due


@dataclass
class Assignment:
    """What a class is graded on. With no `items`, it is whichever problems each upload answers."""

    title: str
    catalogue: Catalogue
    secret_file: Path
    items: dict[str, Item]  # by id, with any parameters that are the same for everyone
    notices: list[str] = field(default_factory=list)
    secret_in_use: str = ""  # the evidence, if any, that the course has a secret already
    deadline: Deadline = field(default_factory=Deadline)
    zero_missing: bool = False
    adjustments_file: Path | None = None  # if it is not in the output folder

    def __post_init__(self) -> None:
        if packs := self.catalogue.packs:
            raise UsageError(
                f"{packs[0].manifest.parent} is a pack for practice, without the official cases; "
                "run this in the course's folder"
            )
        self.parameters: dict[str, dict[str, list[variants.Value]]] = {}
        for name, item in self.items.items():
            try:
                self.parameters[name] = self.catalogue.load(name).spec.parameters
            except ProblemError:  # grading reports it, and goes on with the others
                continue
            if item.variants and not self.parameters[name]:
                raise UsageError(f"`{name}` has no `parameters`, so it has no variants")
        if self.secret_in_use and not self.secret_file.exists():
            raise UsageError(
                f"there is no course secret at {self.secret_file}, but {self.secret_in_use}. A new "
                "one would give students other cases and variants: copy the course's secret there"
            )
        self.secret_is_new = secret.make_if_missing(self.secret_file)
        if self.secret_is_new:
            self.notices.append(
                f"Made a new course secret: {self.secret_file}. Keep it, and keep it from "
                "students: the official cases and the variants follow from it."
            )
        self.secret = secret.read_secret(self.secret_file)
        self.seed = secret.derive_seed(self.secret)

    @classmethod
    def load(
        cls,
        file: Path | None,
        problems: Sequence[str],
        folders: Sequence[Path],
        submissions: Path | None = None,
        secret_in_use: str = "",
    ) -> "Assignment":
        """Read the assignment file or, without one, make an assignment of `problems`."""
        if file is None:
            items = {name: Item() for name in problems}
            title = ", ".join(items) or "Assignment"
            catalogue, notices = find_catalogue(folders, submissions)
            return cls(title, catalogue, secret.default_file(), items, notices, secret_in_use)
        if problems:
            raise UsageError("give --problem or --assignment, not both")
        written = read_assignment_file(source := document.read(file))
        deadline = read_deadline(source, written)
        own = [file.parent / name for name in written.folders]
        catalogue, notices = find_catalogue([*folders, *own], submissions)
        source.refuse(
            (("problems", name), f"no such problem; {suggest(name, catalogue.files)}")
            for name in written.problems
            if ProblemId.parse(name).base not in catalogue.files
        )
        secret_file = file.parent / written.secret_file
        return cls(
            written.title,
            catalogue,
            secret_file,
            written.problems,
            notices,
            secret_in_use,
            deadline=deadline,
            zero_missing=written.zero_missing,
            adjustments_file=file.parent / written.adjustments if written.adjustments else None,
        )

    def item(self, name: str) -> Item:
        return self.items.get(name, Item())

    def points(self, name: str) -> float:
        return self.item(name).points

    def has_variants(self, name: str) -> bool:
        return self.item(name).variants

    def variant(self, name: str, key: str) -> str:
        """The problem that the student with this `variant_key` must solve."""
        if name not in self.parameters or not self.items[name].variants:
            return name
        parameters = self.parameters[name]
        base, fixed = ProblemId.parse(name)
        drawn = variants.assign_variant(base, parameters, key, self.secret)
        chosen = variants.choose(parameters, f"{ProblemId.parse(drawn).settings},{fixed}")
        return variants.format_variant_id(base, parameters, chosen)
