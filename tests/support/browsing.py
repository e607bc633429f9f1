"""What the tests in a real browser share."""

import contextlib
import shutil

from common import require
from playwright.sync_api import expect, sync_playwright

QUIET = "--disable-gpu --disable-quic --disable-background-networking --disable-component-update"
expect.set_options(timeout=60_000)


@contextlib.contextmanager
def running_browser(name="chromium"):
    """The system's own Chromium or Firefox. Playwright drives the second by WebDriver BiDi."""
    if not (path := shutil.which(name) or shutil.which(f"{name}-esr")):
        require(f"{name} is not on PATH")
    options = {"args": QUIET.split()} if name == "chromium" else {"channel": "moz-firefox"}
    with sync_playwright() as playwright:
        yield getattr(playwright, name).launch(executable_path=path, **options)


def open_editor(page, server, problem):
    page.goto(f"{server.url}problems/{problem}.html")
    wait_for_editor(page)


def wait_for_editor(page):
    expect(page.locator("#editor textarea")).to_be_editable()


def enter(page, code):
    page.locator("#editor .ace_scroller").click()
    page.keyboard.press("Control+a")
    if len(code) < 10_000:
        page.keyboard.insert_text(code)
    else:  # pasted, since a browser takes many seconds to type so much
        page.evaluate("code => ace.edit('editor').onPaste(code)", code)


def code_in(page):
    return page.evaluate("ace.edit('editor').getValue()")
