"""The web application behind `harness serve`."""

import mimetypes
import threading
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TypeVar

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
from harness.errors import HarnessError, ProblemError, UsageError
from harness.report.highlight import highlight_python
from harness.report.problem_view import build_view
from harness.sandbox.budget import Budget
from harness.service.grader import Grader
from harness.spec.problem import Summary
from harness.spec.reference import extract_solution
from harness.submission.assembling import MAX_SOURCE_BYTES
from harness.web import work
from harness.web.diff import list_differences
from harness.web.guard import DRAFTS, Guard
from harness.web.history import History
from harness.web.jobs import Jobs
from harness.web.pages import Pages, list_static_files

MAX_BODY_BYTES = 8 * MAX_SOURCE_BYTES  # JSON's escapes can take six times the room
MAX_HEADER_BYTES = 2**20  # drafts come in cookies, of which a browser holds up to 180 of 4 KB
T = TypeVar("T")

# Windows' registry often calls these plain text, and a browser would then refuse them.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")


class Call(msgspec.Struct):
    call: str


class Texts(msgspec.Struct):
    mine: str
    theirs: str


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

    def __post_init__(self) -> None:
        self.jobs = Jobs(self.grader)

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
            Route("/api/{slug}/run", self.run, methods=["POST"]),
            Route("/api/{slug}/activity", self.activity),
            Route("/api/{slug}/stop", self.stop, methods=["POST"]),
            Route("/api/{slug}/diff", self.diff, methods=["POST"]),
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
        return FileResponse(file, headers={"Cache-Control": "no-cache"})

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
        edit = await _read_body(request, work.Edit)
        try:
            return _reply({"version": work.save(self._find_file(request), edit)})
        except work.Conflict:
            raise HTTPException(409, "the file was changed elsewhere") from None

    async def list_history(self, request: Request) -> Response:
        return _reply(History(self._find_file(request)).list_versions())

    async def add_to_history(self, request: Request) -> Response:
        edit = await _read_body(request, work.Edit)
        work.add_to_history(self._find_file(request), edit.text)
        return _reply({})

    async def diff(self, request: Request) -> Response:
        texts = await _read_body(request, Texts, 2 * MAX_BODY_BYTES)
        return _reply(await run_in_threadpool(list_differences, texts.mine, texts.theirs))

    async def grade(self, request: Request) -> Response:
        """Grade the saved file."""
        grade = partial(self._grade, *self._find(request), "timed" in request.query_params)
        return await self.jobs.run(request.path_params["slug"], "Preparing the cases", grade)

    async def run(self, request: Request) -> Response:
        """Run a call after the saved file."""
        run = partial(self._run, *self._find(request), (await _read_body(request, Call)).call)
        return await self.jobs.run(request.path_params["slug"], "Running your call", run)

    async def activity(self, request: Request) -> Response:
        return _reply(self.jobs.get_activity(request.path_params["slug"]))

    async def stop(self, request: Request) -> Response:
        self.jobs.stop(request.path_params["slug"])
        return _reply({})

    def _run(self, pages: Pages, summary: Summary, call: str, budget: Budget) -> Response:
        with self.grader.reopen(pages.catalogue) as grader:
            trial = grader.run(self.folder / pages.name_file(summary), call, summary.id, budget)
        failure = None if trial.raises_as_it_should else trial.failure
        return _reply({"html": pages.render("trial.html", t=trial), "failure": failure})

    def _grade(self, pages: Pages, summary: Summary, timed: bool, budget: Budget) -> Response:
        file = self.folder / pages.name_file(summary)
        with self.grading[summary.id], self.grader.reopen(pages.catalogue) as grader:
            (result,) = grader.grade_each(file, [summary.id], budget=budget, timed=timed)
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


async def _read_body(request: Request, shape: type[T], most: int = MAX_BODY_BYTES) -> T:
    length = request.headers.get("content-length")
    if length is None:
        raise HTTPException(411)
    if int(length) > most:
        raise HTTPException(413, f"the code is {work.TOO_LARGE}")
    try:
        return msgspec.json.decode(await request.body(), type=shape)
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
