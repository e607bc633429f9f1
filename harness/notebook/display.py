"""Shows results and problems: as HTML under IPython, and as text elsewhere."""

import sys
from typing import TYPE_CHECKING, Any, Self

from msgspec.structs import asdict

from harness.grading.result import Result

if TYPE_CHECKING:
    from harness.catalogue import Folders


class Checked(Result, frozen=True, dict=True):
    """A Result that displays itself, and is true if it passed."""

    @classmethod
    def display(cls, result: Result) -> Self:
        """Show the result now and return it, since a check need not be its cell's last line."""
        checked = cls(**asdict(result))
        checked._ipython_display_()
        return checked

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return f"<Result of {self.problem}: {self.verdict}, score {self.score:g}>"

    def _repr_html_(self) -> str:
        from harness.report.templates import render_template

        return render_template("notebook/result.html", r=self)

    def _ipython_display_(self) -> None:
        from harness.report import terminal

        if not (shell := find_shell()):
            _print(terminal.render(self))
        elif vars(self).get("cell") != shell.execution_count:  # once for each run of a cell
            vars(self)["cell"] = shell.execution_count
            _publish(terminal.render(self), self._repr_html_())


def show_list(folders: "Folders") -> None:
    from harness.catalogue import Catalogue, list_folders
    from harness.progress import Progress
    from harness.report.listing import render_list

    problems = Catalogue.here(list_folders(folders)).survey.problems
    _print(render_list(problems, Progress(), 'harness.show("{}")'))


def show_problem(name: str, folders: "Folders") -> None:
    from harness.catalogue import list_folders
    from harness.report import statement
    from harness.report.page import build_page
    from harness.report.problem_view import build_view
    from harness.report.templates import render_template
    from harness.service.grader import Grader

    with Grader.for_own_work(list_folders(folders)) as grader:
        problem = grader.catalogue.load(name)
        text = statement.render(problem, build_page(problem, grader))
        if not find_shell():
            return _print(text)
        view = build_view(problem, grader)
    return _publish(text, render_template("notebook/problem.html", sheet=view))


def find_shell() -> Any:
    return sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None


def _print(text: str) -> None:
    import click

    click.echo(_fit_to_stdout(text))


def _publish(text: str, html: str) -> None:
    import click

    plain = _fit_to_stdout(click.unstyle(text))  # IPython in a terminal prints this one
    find_shell().display_pub.publish({"text/plain": plain, "text/html": html})


def _fit_to_stdout(text: str) -> str:
    """Escape what the stream cannot encode, as on Windows when the output is piped."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    return text.encode(encoding, "backslashreplace").decode(encoding)
