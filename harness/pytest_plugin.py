"""`pytest --harness solutions/`: a test for each problem that each file answers.

Every pytest run loads this module, so it imports the rest of the harness only on demand.
"""

import functools
from collections.abc import Generator, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from harness.grading.desk import Desk
    from harness.grading.result import Result

DESK: "pytest.StashKey[Desk]" = pytest.StashKey()
UNMATCHED = "no-problem"  # the test of a file that defines no problem's entry


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("harness", "grading PyTorch exercises").addoption
    add("--harness", action="store_true", help="Collect solution files, and grade them.")
    add(
        "--harness-problems",
        action="append",
        default=[],
        type=Path,
        metavar="DIR",
        help="A folder of your own problems.",
    )
    add("--harness-device", default="cpu", choices=["cpu", "cuda", "mps", "meta"])
    add("--harness-seed", default=0, type=int, metavar="N", help="Draw other cases.")


def pytest_configure(config: pytest.Config) -> None:
    if not config.option.harness:
        return
    from harness.errors import HarnessError
    from harness.grading.desk import Desk
    from harness.runner.launch import Runner, resident_wanted
    from harness.spec.catalogue import Catalogue

    try:
        catalogue = Catalogue.here(config.option.harness_problems)
    except HarnessError as error:
        raise pytest.UsageError(str(error)) from None
    runner = Runner(resident=resident_wanted(), private=catalogue.private)
    seed, device = config.option.harness_seed, config.option.harness_device
    config.stash[DESK] = Desk(runner, catalogue, seed=seed, device=device)
    config.add_cleanup(runner.close)
    config.add_cleanup(config.stash[DESK].close)
    config.pluginmanager.register(Collection())


class Collection:
    @pytest.hookimpl(wrapper=True)
    def pytest_collect_file(
        self, file_path: Path, parent: pytest.Collector
    ) -> Generator[None, list[pytest.Collector], list[pytest.Collector]]:
        others = yield
        ordinary = [*parent.config.getini("python_files"), "conftest.py", "__init__.py"]
        if file_path.suffix.lower() not in (".py", ".ipynb") or any(map(file_path.match, ordinary)):
            return others
        # In place of the others: pytest would import a named file into its own process.
        return [SolutionFile.from_parent(parent, path=file_path)]

    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        """A module that a solution imports need not be a solution itself."""
        answers = [item for item in items if isinstance(item, Answer)]
        helpers = {path for answer in answers for path in answer.file.imports}
        spare = {a for a in answers if a.name == UNMATCHED and a.path.resolve() in helpers}
        items[:] = [item for item in items if item not in spare]


class SolutionFile(pytest.File):
    imports: tuple[Path, ...] = ()

    def collect(self) -> Iterator["Answer"]:
        from harness.grading.discovery import contents_of, find_problems
        from harness.runner.reading import Unreadable, read_submission

        catalogue = self.config.stash[DESK].catalogue
        names: list[str] = []
        with suppress(OSError, Unreadable):  # grading will say what is wrong
            submission, _ = read_submission(self.path, catalogue.may_import)
            names = find_problems(contents_of(submission), catalogue)
            self.imports = tuple(self.path.resolve().parent / n for n in submission.neighbours)
        for name in names or [UNMATCHED]:
            yield Answer.from_parent(self, name=name, file=self)

    @functools.cached_property
    def results(self) -> "list[Result]":
        from harness import progress

        results = self.config.stash[DESK].grade_file(self.path)
        progress.record(results)
        return results


class Answer(pytest.Item):
    def __init__(self, *, file: SolutionFile, **more: Any) -> None:
        super().__init__(**more)
        self.file = file

    def setup(self) -> None:
        """Grades here, so that a faulty problem counts as an error and not as a failure."""
        from harness.errors import HarnessError
        from harness.report.text import safe

        try:
            results = self.file.results
        except HarnessError as error:
            raise pytest.fail.Exception(safe(str(error)), pytrace=False) from None
        by_problem = {(each.problem or "").partition("@")[0]: each for each in results}
        result = results[0] if self.name == UNMATCHED else by_problem.get(self.name.split("@")[0])
        if result is None:
            pytest.skip("its entry is only a helper in this file")
        self.result = result
        self.user_properties += [("verdict", self.result.verdict), ("score", self.result.score)]

    def runtest(self) -> None:
        import click

        from harness.report import terminal

        unrelated = self.result.verdict == "not-found" and self.result.problem is None
        if unrelated and not self.session.isinitpath(self.path):
            pytest.skip("it defines no problem's entry")
        if not self.result.passed:
            pytest.fail(click.unstyle(terminal.render(self.result)), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"{self.path.name}: {self.name}"
