"""The index and the problems' pages. The static site and the server both render these."""

import functools
import os
import re
import traceback
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import jinja2

from harness.authoring.distribution import quote
from harness.catalogue import Catalogue
from harness.errors import ProblemError, UsageError
from harness.places import bundled
from harness.progress import Progress
from harness.report.problem_view import ProblemView
from harness.report.starter import list_files_to_fill_in, name_project_folder, name_starter_file
from harness.report.templates import load_templates
from harness.spec.ids import ProblemId
from harness.spec.model import Spec
from harness.spec.problem import Problem, Summary, put_prerequisites_first, summarise
from harness.web.search import list_search_words


class Setup(NamedTuple):
    """How the reader of a static site gets the grader."""

    in_pack: bool  # whether the site is a pack's pages
    wheel: str
    archive: str | None  # the zip of a pack, if the site has a course's own problems
    commands: dict[str, list[str]]  # by system


class Pages:
    """The pages of the named problems, or of all. The static site has no `progress`."""

    def __init__(
        self,
        catalogue: Catalogue,
        names: Sequence[str],
        overrides: Path | None,
        title: str,
        progress: Progress | None = None,
    ) -> None:
        self.catalogue = catalogue
        self.load = functools.cache(catalogue.load)
        self.overrides = overrides
        self.progress = progress
        self.setup: Setup | None = None
        listed = put_prerequisites_first(map(self._summarise, names)) or catalogue.survey.problems
        self.problems = {make_slug(problem.id): problem for problem in listed}
        specs = map(self._load_spec, listed)
        uses_torch = (spec and spec.arrays == "torch" for spec in specs)
        self.title = title or ("PyTorch exercises" if any(uses_torch) else "Exercises")

    def render_index(self) -> str:
        tracks: dict[str, list[Summary]] = {}
        for problem in self.problems.values():
            tracks.setdefault(problem.track, []).append(problem)
        words = {p.id: list_search_words(p, self._load_spec(p)) for p in self.problems.values()}
        return self.render("index.html", root="", tracks=tracks, words=words)

    def name_file(self, summary: Summary) -> Path:
        """The answer's file, named as by `harness start` unless two variants would share it."""
        base = ProblemId.parse(summary.id).base
        family = [p for p in self.problems.values() if ProblemId.parse(p.id).base == base]
        return name_starter_file(summary.id if len(family) > 1 else base)

    def render_problem(self, summary: Summary, view: ProblemView) -> str:
        order = [None, *self.problems.values(), None]
        at = order.index(summary)
        return self.render(
            "problem.html",
            root="../",
            summary=summary,
            sheet=view,
            file=self.name_file(summary).name,
            folder=self._name_folder(view.problem),
            to_fill_in=list_files_to_fill_in(view.problem),
            previous=order[at - 1],
            following=order[at + 1],
            requires=[p for p in order if p and ProblemId.parse(p.id).base in summary.requires],
        )

    def render(self, template: str, **values: Any) -> str:
        shared: dict[str, Any] = {
            "site_title": self.title,
            "progress": self.progress,
            "slug": make_slug,
        }
        shared |= {"setup": self.setup, "quote": quote}
        try:
            page = load_templates(self.overrides).get_template(template)
            return page.render(problems=list(self.problems.values()), **shared, **values)
        except jinja2.TemplateError as error:
            # Jinja puts each template's own line into the traceback.
            home = str(self.overrides.resolve()) if self.overrides else None
            frames = traceback.extract_tb(error.__traceback__)
            if own := [f for f in frames if home and os.path.abspath(f.filename).startswith(home)]:
                raise UsageError(f"{own[-1].filename}:{own[-1].lineno}: {error}") from None
            raise

    def _name_folder(self, problem: Problem) -> str:
        """The one that a learner works in, if the problem has a starter tree."""
        return name_project_folder(problem, in_pack=bool(self.setup and self.setup.in_pack))

    def _load_spec(self, summary: Summary) -> Spec | None:
        with suppress(ProblemError):  # its own page will say what is wrong
            return self.load(summary.id).spec
        return None

    def _summarise(self, name: str) -> Summary:
        problem = self.load(name)
        return summarise(problem.id, problem.track, problem.spec)


def make_slug(problem_id: str) -> str:
    """A page's name: safe in a URL and on any file system."""
    return re.sub(r"[^\w.-]", "_", problem_id)


def list_static_files(overrides: Path | None) -> dict[str, Path]:
    folders = [folder / "static" for folder in (bundled("templates"), overrides) if folder]
    return {
        file.relative_to(folder).as_posix(): file
        for folder in folders
        for file in folder.rglob("[!.]*")
        if file.is_file()
    }
