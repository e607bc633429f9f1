"""`harness serve` and `harness site`."""

import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from harness.cli import options
from harness.errors import UsageError
from harness.places import accessing
from harness.report.text import pluralise, safe

if TYPE_CHECKING:
    import socket

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8765
EDITOR_JOBS = 8  # so that a slow grade in one tab does not hold up another

ONLY = "Only this problem or variant."
templates = click.option(
    "--templates", type=options.FOLDER, help="Templates that replace the bundled ones."
)
title = click.option("--title", default="", help="The name on every page.")


@click.command()
@options.out
@options.problem(ONLY)
@options.problems
@templates
@title
def site(
    out: Path, names: tuple[str, ...], folders: tuple[Path, ...], templates: Path | None, title: str
) -> None:
    """Write the problems' pages as a static site."""
    from harness.service.grader import Grader
    from harness.web.site import build_site

    with Grader.for_own_work(folders, resident=False) as grader:
        count = build_site(grader, names, out, templates, title)
    click.echo(safe(f"Wrote {pluralise(count, 'problem')}. Open {out / 'index.html'}"))


@click.command()
@click.argument("folder", default=".", type=options.NEW_FOLDER)
@click.option(
    "--port", type=click.IntRange(0, 65535), help=f"By default {USUAL_PORT}, or any free one."
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@options.problem(ONLY)
@options.problems
@options.device()
@options.seed
@templates
@title
def serve(
    folder: Path,
    port: int | None,
    no_browser: bool,
    names: tuple[str, ...],
    folders: tuple[Path, ...],
    templates: Path | None,
    title: str,
    **settings: Any,
) -> None:
    """Solve problems in your browser. Your work is saved in FOLDER."""
    import secrets

    from harness.service.grader import Grader

    grader = Grader.for_own_work(folders, jobs=EDITOR_JOBS, **settings)
    for name in names:
        grader.catalogue.load(name)
    with accessing("make", folder):
        folder.mkdir(parents=True, exist_ok=True)
    with _listen(port) as listener, grader, suppress(KeyboardInterrupt):
        grader.launcher.start()
        import uvicorn

        from harness.web.app import MAX_HEADER_BYTES, EditorApp

        for why in grader.catalogue.survey.broken.values():
            click.echo(safe(why), err=True)
        token = secrets.token_hex(16)
        address = f"http://{LOOPBACK}:{listener.getsockname()[1]}/{token}/"
        editor = EditorApp(grader, folder.resolve(), folders, names, templates, title)
        click.echo(safe(f"Open {address}\nYour work is saved in {editor.folder}. Ctrl-C stops."))
        if not no_browser:
            _open_browser(address)
        config = uvicorn.Config(
            editor.build(token),
            lifespan="off",
            ws="none",
            log_level="warning",
            h11_max_incomplete_event_size=MAX_HEADER_BYTES,
        )
        uvicorn.Server(config).run([listener])


def _listen(port: int | None) -> "socket.socket":
    import socket

    try:
        listener = socket.create_server((LOOPBACK, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listen(0)
        raise UsageError(f"cannot listen on port {port}: {os.strerror(error.errno or 0)}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # else each answer waits 40 ms
    return listener


def _open_browser(address: str) -> None:
    """Does nothing without a display, where a text browser would take over the terminal."""
    import sys
    import threading
    import webbrowser

    shown = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    if sys.stdout.isatty() and (shown or sys.platform != "linux"):
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
