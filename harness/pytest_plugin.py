"""`pytest --harness solutions/`: a test for each problem that each file answers.

Every pytest run loads this module, so it imports the rest of the harness only on demand.
"""

import functools
from collections.abc import Generator, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from harness.grading.result import Result
    from harness.service.grader import Grader

GRADER: "pytest.StashKey[Grader]" = pytest.StashKey()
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
    add("--harness-device", default="cpu", help="As for harness grade.")
    add("--harness-seed", default=0, type=int, metavar="N", help="Draw other cases.")


def pytest_configure(config: pytest.Config) -> None:
    if not config.option.harness:
        return
    from harness.errors import HarnessError
    from harness.service.grader import Grader

    seed, device = config.option.harness_seed, config.option.harness_device
    try:
        grader = Grader.for_own_work(config.option.harness_problems, device=device, seed=seed)
    except HarnessError as error:
        raise pytest.UsageError(str(error)) from None
    config.stash[GRADER] = grader
    config.add_cleanup(grader.close)
    grader.launcher.start()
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
        answers = [item for item in items if isinstance(item, AnswerTest)]
        helpers = {path for answer in answers for path in answer.parent.imports}
        spare = {a for a in answers if a.name == UNMATCHED and a.path.resolve() in helpers}
        items[:] = [item for item in items if item not in spare]


class SolutionFile(pytest.File):
    imports: tuple[Path, ...] = ()

    def collect(self) -> Iterator["AnswerTest"]:
        from harness.errors import UsageError
        from harness.service.selection import find_problems
        from harness.submission.reading import read_code

        catalogue = self.config.stash[GRADER].catalogue
        names: list[str] = []
        with suppress(UsageError):  # grading will say what is wrong
            (file,) = read_code(self.path, catalogue.may_import)
            names = find_problems([file], catalogue, strict=True)
            imported = file.submission.neighbours if file.submission else ()
            self.imports = tuple(self.path.resolve().parent / name for name in imported)
        for name in names or [UNMATCHED]:
            yield AnswerTest.from_parent(self, name=name)

    @functools.cached_property
    def results(self) -> "list[Result]":
        from harness import progress

        results = self.config.stash[GRADER].grade_each(self.path)
        progress.record(results)
        return results


class AnswerTest(pytest.Item):
    parent: SolutionFile

    def setup(self) -> None:
        """Grades here, so that a faulty problem counts as an error and not as a failure."""
        from harness.errors import HarnessError
        from harness.report.text import safe
        from harness.spec.ids import ProblemId

        try:
            results = self.parent.results
        except HarnessError as error:
            raise pytest.fail.Exception(safe(str(error)), pytrace=False) from None
        by_problem = {ProblemId.parse(each.problem).base: each for each in results}
        by_problem[UNMATCHED] = results[0]
        result = by_problem.get(ProblemId.parse(self.name).base)
        if result is None:
            pytest.skip("its entry is only a helper in this file")
        self.result = result
        self.user_properties += [("verdict", result.verdict), ("score", result.score)]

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
