"""What the tests in a real browser share."""

import contextlib
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

QUIET = "--disable-gpu --disable-quic --disable-background-networking --disable-component-update"
expect.set_options(timeout=60_000)


@contextlib.contextmanager
def running_chromium():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET.split())


def open_editor(page, server, problem):
    page.goto(f"{server.url}problems/{problem}.html")
    wait_for_editor(page)


def wait_for_editor(page):
    expect(page.locator("#editor textarea")).to_be_editable()


def enter(page, code):
    page.locator("#editor .ace_content").click()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(code)


def code_in(page):
    return page.evaluate("ace.edit('editor').getValue()")
