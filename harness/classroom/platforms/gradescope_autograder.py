"""Runs inside Gradescope: grades the one submission there, and writes `results.json`."""

import os
import sys
import time
from pathlib import Path
from typing import Any

import click
import msgspec
from msgspec import Struct

from harness.catalogue import Catalogue
from harness.classroom import secret
from harness.classroom.assignment import Assignment, Item
from harness.classroom.gradebook.doubts import UNKNOWN_VARIANT, fails_a_variant
from harness.classroom.gradebook.pages import mask_hidden_groups
from harness.classroom.intake.enrolment import Enrolment, enrol
from harness.classroom.jobs import Fault, Job, grade_job
from harness.classroom.platforms.gradescope import make_student
from harness.classroom.platforms.gradescope_export import COURSE, SETTINGS, Settings
from harness.classroom.students import Upload
from harness.errors import HarnessError, UsageError
from harness.grading.result import Result
from harness.places import bundled, cache_folder, write_atomically
from harness.report import terminal
from harness.service.grader import Grader
from harness.submission.archive import open_archive
from harness.submission.files import read_files

NOBODY = 65534
RESULTS = "results/results.json"
# Gradescope's format cannot withhold a score, so the message says that this 0 is not a grade.
NO_GRADE = {
    "score": 0,
    "output": "This 0 is not your grade. The autograder failed or was stopped, through no fault of "
    "yours. Please tell your instructor.",
    "extra_data": {"fault": True},
}


class User(Struct):
    email: str
    name: str | None = None
    sid: str | None = None


class Metadata(Struct):
    users: list[User] = []


class Autograder:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.started = time.monotonic()
        course = root / "source" / COURSE
        self.settings = msgspec.json.decode((course / SETTINGS).read_bytes(), type=Settings)
        self.catalogue = Catalogue([course])
        self.assignment = Assignment(
            self.settings.title, self.catalogue, course / secret.FILE_NAME, self.settings.items
        )
        self.private = [course, root / "results", root / "submission_metadata.json"]

    def prepare(self) -> None:
        with Grader(self.catalogue, seed=self.assignment.seed) as grader:
            for name in self.assignment.items:
                _ = grader.load(name).bank

    def grade(self) -> None:
        assignment, enrolment = self.assignment, self._enrol()
        key = enrolment.uploads[0].variant_key if enrolment.uploads else ""
        variants = {n: self.catalogue.load(assignment.variant(n, key)) for n in assignment.items}
        entries = [problem.entry for problem in variants.values()]
        with open_archive(self.root / "submission", skip=self.root / "results") as archive:
            files = read_files(dict(sorted(archive.members.items())))
        results: dict[str, Result] = {}
        with self._open_grader() as grader:
            for name, problem in variants.items():
                done = grade_job(grader, Job(files, {problem.id: ""}, entries))
                if isinstance(result := done.results[problem.id], Fault):
                    raise HarnessError(result.message)
                results[name] = result
                grader.load(problem.id).close()  # frees its oracle's memory
        if enrolment.unmatched and fails_a_variant(assignment, dict(results)):
            raise UsageError(UNKNOWN_VARIANT)
        tests = [
            _describe_test(place, name, assignment.item(name), result)
            for place, (name, result) in enumerate(results.items(), 1)
        ]
        seconds = round(time.monotonic() - self.started)
        _write(self.root, {"execution_time": seconds, "tests": tests})

    def _enrol(self) -> Enrolment:
        content = (self.root / "submission_metadata.json").read_bytes()
        users = msgspec.json.decode(content, type=Metadata).users
        students = [make_student(user.name or "", user.sid or "", user.email) for user in users]
        if not students:  # an instructor's test run
            return Enrolment()
        return enrol([Upload("", students)], self.settings.roster)

    def _open_grader(self) -> Grader:
        """Also hides private paths with file permissions, since Landlock may be missing here."""
        cache_folder().mkdir(exist_ok=True)
        for path in (*self.private, bundled("problems"), bundled("reference"), cache_folder()):
            path.chmod(path.stat().st_mode & 0o700)
        return Grader(
            self.catalogue,
            seed=self.assignment.seed,
            allow_unconfined=not self.settings.confined,
            private=self.private,
            user=NOBODY if os.geteuid() == 0 else None,
        )


def _write(root: Path, content: dict[str, Any]) -> None:
    common = {"output_format": "text", "stdout_visibility": "hidden"}  # only staff see a traceback
    write_atomically(root / RESULTS, msgspec.json.encode(content | common))


def _describe_test(place: int, name: str, item: Item, result: Result) -> dict[str, Any]:
    return {
        "name": name,
        "number": str(place),
        "score": round(result.score * item.points, 4),
        "max_score": 0 if item.extra_credit else item.points,
        "status": "passed" if result.passed else "failed",
        "output": click.unstyle(terminal.render(mask_hidden_groups(result))),
        "output_format": "text",  # the default would render a student's HTML
        "visibility": "visible",
    }


def main() -> None:
    root = Path(sys.argv[1]).resolve()
    if sys.argv[2:] == ["--prepare"]:
        Autograder(root).prepare()
    else:
        _write(root, NO_GRADE)  # it stands unless every problem gets a result
        Autograder(root).grade()


if __name__ == "__main__":
    main()
