"""What earlier batches left in an output folder, which a new batch adds to."""

from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path

import msgspec

from harness.classroom import secret
from harness.classroom.assignment import Assignment
from harness.classroom.gradebook.journal import Journal, JournalLine
from harness.classroom.gradebook.upgrade import fits_secret, read_old_folder
from harness.classroom.intake.roster import Roster
from harness.classroom.students import Timing, Upload, is_earlier, join_names
from harness.errors import UsageError
from harness.places import write_atomically
from harness.spec.ids import ProblemId

ROSTER_FILE = ".roster.json"
REMEDY = "use another --out, or add --replace to set the earlier grades aside"


@dataclass
class Record:
    uploads: list[Upload] = field(default_factory=list)  # from the journal, so without files
    roster: Roster | None = None
    problems: dict[str, list[str]] = field(default_factory=dict)  # ids, by submission
    discovered: set[str] = field(default_factory=set)  # submissions graded with no problem named
    # Lines converted from the first release's format, which are yet to be written back.
    upgraded: list[JournalLine] = field(default_factory=list)

    def update_roster(self, new: Roster | None) -> Roster | None:
        """Times and extensions stay for students of whom the new roster gives none."""
        if not (new and self.roster):
            return new or self.roster
        timings = self.roster.timings | new.timings
        for key, known in self.roster.timings.items():
            listed = timings[key]
            # A worksheet from before their hand-in may be from before their extension too.
            is_older = not listed.submitted or is_earlier(listed.submitted, known.submitted)
            if known.due and known.submitted and is_older:
                timings[key] = replace(listed, due=known.due)
        return replace(new, timings=timings)

    def check_problems(self, names: list[str], given: set[str]) -> None:
        """Refuse to drop a column of grades. `given` are the submissions in the new download."""
        dropped = {
            problem
            for submission, problems in self.problems.items()
            if not (submission in given and submission in self.discovered)
            for problem in problems
        }.difference(ProblemId.parse(name).base for name in names)
        if dropped:
            raise UsageError(
                f"--out holds grades for {join_names(sorted(dropped))}, which this batch leaves "
                f"out; name the same problems, {REMEDY}"
            )


def read_record(out: Path, journal: Journal, assignment: Assignment) -> Record:
    """Refuses a folder that was graded with another secret. Changes nothing in it."""
    label = secret.identify(assignment.secret)
    old_lines, old_roster = read_old_folder(out, journal, label)
    if not (
        all(line.secret in (label, "") or not line.results for line in journal.read_lines())
        and all(fits_secret(line, assignment) for line in old_lines)
    ):
        raise UsageError(
            f"{out} was graded with another secret than {assignment.secret_file}, so students "
            f"would get other cases and variants; restore the course's secret, {REMEDY}"
        )
    record = Record(roster=old_roster or _load_roster(out / ROSTER_FILE), upgraded=old_lines)
    for line in chain(old_lines, (each for each in journal.read_lines() if each.secret)):
        name = line.submission
        upload = Upload(name, line.owners, timing=Timing(late=line.late or None), notes=line.notes)
        record.uploads.append(upload)
        record.problems[name] = [ProblemId.parse(r.problem).base for r in line.results]
        if line.discovered:
            record.discovered.add(name)
    return record


def restart_record(out: Path, journal: Journal, roster: Roster | None) -> Record:
    """A record with no work in it. It has the folder's roster, unless another is given."""
    return Record(
        roster=roster or read_old_folder(out, journal, "")[1] or _load_roster(out / ROSTER_FILE)
    )


def save_roster(out: Path, roster: Roster | None) -> None:
    write_atomically(out / ROSTER_FILE, msgspec.json.encode(roster))


def _load_roster(path: Path) -> Roster | None:
    try:
        roster: Roster | None = msgspec.json.decode(path.read_bytes(), type=Roster | None)
    except FileNotFoundError:
        return None
    except ValueError:
        raise UsageError(f"{path} is damaged; delete it, and give --roster") from None
    return roster
