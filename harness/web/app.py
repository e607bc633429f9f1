"""The web application behind `harness serve`."""

import threading
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import msgspec
from msgspec.structs import asdict
from starlette.applications import Starlette
from starlette.background import BackgroundTask
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, HTMLResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.types import ASGIApp

from harness import progress
from harness.catalogue import Catalogue
from harness.errors import Cancelled, HarnessError, ProblemError, UsageError
from harness.report.highlight import highlight_python
from harness.report.problem_view import build_view
from harness.sandbox.budget import Budget
from harness.service.grader import Grader
from harness.spec.problem import Summary
from harness.spec.reference import extract_solution
from harness.submission.reading import MAX_SOURCE_BYTES
from harness.web import work
from harness.web.guard import DRAFTS, Guard
from harness.web.history import History
from harness.web.pages import Pages, list_static_files

MAX_BODY_BYTES = 8 * MAX_SOURCE_BYTES  # JSON's escapes can take six times the room
MAX_HEADER_BYTES = 2**20  # drafts come in cookies, of which a browser holds up to 180 of 4 KB


@dataclass
class EditorApp:
    """The editor's routes. Each request rereads the problems, so a reload shows any edit."""

    grader: Grader
    folder: Path
    folders: Sequence[Path]
    names: Sequence[str]
    overrides: Path | None
    title: str
    grading: dict[str, threading.Lock] = field(default_factory=lambda: defaultdict(threading.Lock))
    budgets: dict[str, Budget] = field(default_factory=dict)  # of each problem's latest grade

    def build(self, token: str) -> ASGIApp:
        routes = [
            Route("/", self.index),
            Route("/index.html", self.index),
            Route("/static/{name:path}", self.static),
            Route("/problems/{slug}.html", self.problem),
            Route("/api/{slug}/work", self.read),
            Route("/api/{slug}/work", self.save, methods=["PUT"]),
            Route("/api/{slug}/history", self.list_history),
            Route("/api/{slug}/history", self.add_to_history, methods=["POST"]),
            Route("/api/{slug}/grade", self.grade, methods=["POST"]),
            Route("/api/{slug}/hints/{number:int}", self.hint, methods=["POST"]),
            Route("/api/{slug}/solution", self.solution),
        ]
        mounted = [Mount(f"/{token}", routes=routes), Route(DRAFTS + "{key}", _echo_cookies)]
        app = Starlette(routes=mounted, exception_handlers={HarnessError: _reply_error})
        return Guard(app, token)

    def index(self, request: Request) -> Response:
        return HTMLResponse(self._load_pages().render_index())

    def static(self, request: Request) -> Response:
        if not (file := list_static_files(self.overrides).get(request.path_params["name"])):
            raise HTTPException(404)
        return FileResponse(file)

    def problem(self, request: Request) -> Response:
        pages, summary = self._find(request)
        with self.grader.reopen(pages.catalogue) as grader:
            view = build_view(pages.catalogue.load(summary.id), grader)
        html = pages.render_problem(summary, view)
        return HTMLResponse(html, background=BackgroundTask(self._warm, pages, summary))

    # These four run on the event loop, so only one at a time changes a file or its history.

    async def read(self, request: Request) -> Response:
        file = self._find_file(request)
        return _reply({**asdict(work.read(file)), "key": History(file).key})

    async def save(self, request: Request) -> Response:
        edit = await _read_edit(request)
        try:
            return _reply({"version": work.save(self._find_file(request), edit)})
        except work.Conflict:
            raise HTTPException(409, "the file was changed elsewhere") from None

    async def list_history(self, request: Request) -> Response:
        return _reply(History(self._find_file(request)).list_versions())

    async def add_to_history(self, request: Request) -> Response:
        edit = await _read_edit(request)
        work.add_to_history(self._find_file(request), edit.text)
        return _reply({})

    async def grade(self, request: Request) -> Response:
        """Grade the saved file, and stop any grade that is still running for this problem."""
        pages, summary = self._find(request)
        if earlier := self.budgets.get(summary.id):
            earlier.cancel()
        budget = self.budgets[summary.id] = self.grader.make_budget()
        try:
            return await run_in_threadpool(self._grade, pages, summary, budget)
        except Cancelled:
            raise HTTPException(409, "A newer grade of this problem stopped this one.") from None

    def _grade(self, pages: Pages, summary: Summary, budget: Budget) -> Response:
        file = self.folder / pages.name_file(summary)
        with self.grading[summary.id], self.grader.reopen(pages.catalogue) as grader:
            (result,) = grader.grade_each(file, [summary.id], budget=budget)
        progress.record([result])
        pages.progress = progress.Progress()
        html = pages.render("outcome.html", root="../", r=result)
        return _reply({"html": html, "result": result, "status": pages.progress.status(summary.id)})

    def hint(self, request: Request) -> Response:
        pages, summary = self._find(request)
        number = request.path_params["number"]
        if not 1 <= number <= len(pages.catalogue.load(summary.id).spec.hints):
            raise HTTPException(404)
        progress.record_hint(summary.id, number)
        return _reply({})

    def solution(self, request: Request) -> Response:
        pages, summary = self._find(request)
        source = extract_solution(pages.catalogue.load(summary.id))
        return _reply({"html": str(highlight_python(source))})

    def _load_pages(self) -> Pages:
        catalogue = Catalogue.here(self.folders)
        return Pages(catalogue, self.names, self.overrides, self.title, progress.Progress())

    def _find(self, request: Request) -> tuple[Pages, Summary]:
        pages, name = self._load_pages(), request.path_params["slug"]
        if name in pages.problems:
            return pages, pages.problems[name]
        if why := pages.catalogue.survey.broken.get(name):
            raise ProblemError(why)
        raise HTTPException(404, "There is no such problem.")

    def _find_file(self, request: Request) -> Path:
        pages, summary = self._find(request)
        return self.folder / pages.name_file(summary)

    def _warm(self, pages: Pages, summary: Summary) -> None:
        """Build the bank while the learner reads. A grade will report any fault."""
        with (
            suppress(HarnessError),
            self.grading[summary.id],
            self.grader.reopen(pages.catalogue) as grader,
        ):
            _ = grader.load(summary.id).bank


async def _read_edit(request: Request) -> work.Edit:
    length = request.headers.get("content-length")
    if length is None:
        raise HTTPException(411)
    if int(length) > MAX_BODY_BYTES:
        raise HTTPException(413, f"the code is {work.TOO_LARGE}")
    try:
        return msgspec.json.decode(await request.body(), type=work.Edit)
    except (msgspec.DecodeError, UnicodeError, ClientDisconnect) as error:
        raise HTTPException(400, f"the request cannot be read: {error}") from None


def _echo_cookies(request: Request) -> Response:
    """A page can set a cookie for another path, but not read it. See static/editor/drafts.js."""
    drafts = {name: text for name, text in request.cookies.items() if name.startswith("draft.")}
    return _reply(drafts)


def _reply(value: object) -> Response:
    return Response(msgspec.json.encode(value), media_type="application/json")


def _reply_error(request: Request, error: Exception) -> Response:
    whose = "This problem is faulty, so there is no score:\n" * isinstance(error, ProblemError)
    return PlainTextResponse(f"{whose}{error}", 400 if isinstance(error, UsageError) else 500)
