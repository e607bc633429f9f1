"""Typed work is never lost: the editor in a real browser, against the real command."""

import contextlib
import os
import re
import shutil
import socket
import time
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import psutil
import pytest
from browsing import code_in, enter, open_editor, running_browser, wait_for_editor
from learning import PAGES, running
from playwright.sync_api import expect

PROBLEM = "patient"
# No grade of it times out, so only a newer grade can end an endless loop.
SPEC = "extends: scaled-softmax\nlimits: {seconds: 600}\npictures: []\nexamples: []\n"
MINE = "def scaled_softmax(x):\n    return 'é ✓ <img src=x>; mine'\n"
OTHER = "def scaled_softmax(x):\n    return 'the other'\n"
LARGE = MINE + f"# {'long ' * 20}\n" * 800  # more than a closing page may send
LOOPING = f"looping-{os.getpid()}"  # a file by which a worker is found
TIMED = re.compile("paired calls|so quick")
BLOCK_STORAGE = """
    const refuse = () => { throw new DOMException("blocked", "SecurityError"); };
    Object.defineProperty(window, "localStorage", { get: refuse });
    Object.defineProperty(document, "cookie", { get: refuse, set: refuse });
"""


@pytest.fixture(scope="module", params=["chromium", *["firefox"] * ("HARNESS_FULL" in os.environ)])
def browser(request):
    with running_browser(request.param) as browser:
        yield browser


@pytest.fixture(scope="module")
def problems(tmp_path_factory):
    folder = tmp_path_factory.mktemp("problems")
    (folder / f"{PROBLEM}.yaml").write_text(SPEC)
    return ["--problems", PAGES, "--problems", folder, "--problem", PROBLEM]


@pytest.fixture
def serve(tmp_path, problems):
    """Starts `harness serve`, as often as a test likes."""
    with contextlib.ExitStack() as stack:

        def start(folder="work", port=0):
            command = ["serve", folder, "--port", port, *problems]
            process, line = stack.enter_context(running(*command, cwd=tmp_path))
            url = line().split()[1]
            return SimpleNamespace(
                url=url,
                port=urlsplit(url).port,
                file=tmp_path / folder / f"{PROBLEM}.py",
                process=psutil.Process(process.pid),
                kill=lambda: (process.kill(), process.wait()),
            )

        yield start


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def page(browser, server):
    """The open editor. It agrees to every question, and lists them in `page.questions`."""
    context, errors = browser.new_context(), []
    context.set_default_timeout(60_000)
    context.on("weberror", lambda error: errors.append(error.error))
    page = context.new_page()
    page.questions = []
    page.on("dialog", lambda dialog: (page.questions.append(dialog.type), dialog.accept()))
    page.clock.install()
    open_editor(page, server, PROBLEM)
    yield page
    context.close()
    assert not errors


def stop_timers(page):
    """So that nothing is saved just because time has passed."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)


def wait_until(page, condition):
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < deadline
        page.wait_for_timeout(50)
    return found


def wait_for_file(page, server, text):
    wait_until(page, lambda: server.file.exists() and server.file.read_text("utf-8") == text)


def save_elsewhere(page, server, text):
    server.file.write_text(text)
    page.clock.fast_forward(2000)  # to the page's next look at the file


def enter_and_save(page, server, text):
    enter(page, text)
    page.keyboard.press("Control+s")
    wait_for_file(page, server, text)
    expect(page.locator("#saved")).to_have_text("Saved")


def reload(page):
    page.reload()
    wait_for_editor(page)


def restore(page, words):
    page.get_by_role("button", name="History").click()
    page.get_by_role("option").filter(has_text=words).click()
    expect(page.locator("#history pre")).to_contain_text(words)
    expect(page.locator("#history img")).to_have_count(0)
    page.get_by_role("button", name="Restore").click()


def test_reset_asks_and_the_code_can_be_restored_after_a_restart(page, server, serve):
    starter = code_in(page)
    enter_and_save(page, server, MINE)
    page.evaluate("() => { window.confirm = () => false }")
    page.get_by_role("button", name="Reset").click()
    assert code_in(page) == MINE

    reload(page)
    page.get_by_role("button", name="Reset").click()
    wait_for_file(page, server, starter)
    assert page.questions == ["confirm"]
    server.kill()
    page.context.clear_cookies()
    open_editor(page, serve(), PROBLEM)
    assert code_in(page) == starter
    restore(page, "mine")
    wait_for_file(page, server, MINE)


@pytest.mark.parametrize("state", ["saved", "not yet saved", "server stopped"])
def test_code_that_was_all_deleted_can_be_restored(page, server, serve, state):
    stop_timers(page)
    if state == "server stopped":
        server.kill()
    enter_and_save(page, server, MINE) if state == "saved" else enter(page, MINE)
    page.keyboard.press("Control+a")
    page.keyboard.press("Delete")
    open_editor(page, serve() if state == "server stopped" else server, PROBLEM)
    assert code_in(page) == ""
    restore(page, "mine")
    wait_for_file(page, server, MINE)


@pytest.mark.parametrize(
    ("text", "same_port"),
    [(MINE, False), (LARGE, False), (LARGE * 3, True)],
    ids=["another port", "large, another port", "too large for cookies"],
)
def test_text_typed_while_the_server_is_down_comes_back(page, server, serve, text, same_port):
    enter_and_save(page, server, OTHER)
    server.kill()
    enter(page, text)
    expect(page.locator("#saved")).to_have_text("Not saved")
    stored = str(page.context.storage_state())
    assert "mine" in stored
    assert urlsplit(server.url).path.strip("/") not in stored
    page.goto("about:blank")

    with (
        contextlib.nullcontext() if same_port else socket.create_server(("127.0.0.1", server.port))
    ):
        open_editor(page, serve(port=server.port if same_port else 0), PROBLEM)
    assert code_in(page) == server.file.read_text("utf-8") == text
    expect(page.locator("#saved")).to_have_text("Draft recovered")
    assert page.context.cookies() == []


def test_with_no_server_and_no_storage_the_browser_asks_before_leaving(page, server):
    page.add_init_script(BLOCK_STORAGE)
    reload(page)
    server.kill()
    enter(page, MINE)
    expect(page.locator("#fault")).to_contain_text("Copy it before you leave")
    page.goto("about:blank")
    assert page.questions == ["beforeunload"]


def test_a_draft_replaces_neither_a_newer_file_nor_another_folders(page, server, serve):
    server.kill()
    enter(page, MINE)
    page.goto("about:blank")
    second = serve("second", port=server.port)
    open_editor(page, second, PROBLEM)
    assert "NotImplementedError" in code_in(page)
    assert not second.file.exists()

    server.file.write_text(OTHER)
    open_editor(page, serve(), PROBLEM)
    expect(page.locator("#conflict")).to_contain_text("the other")
    assert (code_in(page), server.file.read_text()) == (MINE, OTHER)


@pytest.mark.parametrize("blocked", [False, True], ids=["storage", "no storage"])
def test_the_last_keys_before_leaving_are_kept(page, server, blocked):
    if blocked:
        page.add_init_script(BLOCK_STORAGE)
    page.goto(server.url)
    open_editor(page, server, PROBLEM)
    stop_timers(page)
    enter(page, MINE)
    page.go_back()
    wait_for_file(page, server, MINE)  # with no editor open to recover a draft

    server.file.write_text(OTHER)  # the draft that was left behind must not come back over this
    open_editor(page, server, PROBLEM)
    assert code_in(page) == OTHER
    enter(page, LARGE)
    if blocked:  # the browser asks, and the save arrives while the learner reads the question
        assert not page.evaluate("dispatchEvent(new Event('beforeunload', {cancelable: true}))")
        wait_for_file(page, server, LARGE)
    reload(page)
    assert code_in(page) == server.file.read_text("utf-8") == LARGE
    assert bool(page.questions) == blocked


@pytest.mark.parametrize("remove", ["file", "folder"])
def test_a_file_removed_elsewhere_is_noticed_and_its_code_kept(page, server, remove):
    enter_and_save(page, server, MINE)
    if remove == "file":
        server.file.rename(server.file.with_name("renamed.py"))
    else:
        shutil.rmtree(server.file.parent)
    page.clock.fast_forward(2000)
    for _ in range(2):
        expect(page.get_by_text("was deleted or renamed elsewhere")).to_be_visible()
        expect(page.locator("#saved")).to_have_text("Not saved")
        assert code_in(page) == MINE
        reload(page)
    page.get_by_role("button", name="Save it again").click()
    wait_for_file(page, server, MINE)
    expect(page.locator("#missing")).to_be_hidden()


def test_code_that_an_outside_save_replaced_can_be_restored(page, server):
    enter_and_save(page, server, MINE)
    save_elsewhere(page, server, OTHER)
    expect(page.locator("#editor")).to_contain_text("the other")
    expect(page.locator("#replaced del").first).to_contain_text("mine")
    save_elsewhere(page, server, OTHER.replace("other", "third"))
    expect(page.locator("#replaced ins").first).to_contain_text("third")
    page.get_by_role("button", name="Bring mine back").click()
    wait_for_file(page, server, MINE)

    save_elsewhere(page, server, OTHER)
    page.get_by_role("button", name="Keep the new code").click()
    save_elsewhere(page, server, OTHER.replace("other", "fourth"))  # the page merely follows
    expect(page.locator("#editor")).to_contain_text("fourth")
    expect(page.locator("#replaced")).to_be_hidden()
    reload(page)
    restore(page, "mine")
    wait_for_file(page, server, MINE)


@pytest.mark.parametrize(
    ("choice", "kept", "words", "dropped"),
    [("Use the file", OTHER, "mine", MINE), ("Keep what is", MINE, "the other", OTHER)],
    ids=["theirs", "mine"],
)
def test_two_tabs_lose_neither_text(page, server, choice, kept, words, dropped):
    second = page.context.new_page()
    open_editor(second, server, PROBLEM)
    stop_timers(page)
    enter(page, "# typed first\n")
    enter_and_save(second, server, OTHER)
    second.close()
    enter(page, MINE)
    page.keyboard.press("Control+s")
    page.get_by_role("button", name=choice).click()
    wait_for_file(page, server, kept)
    reload(page)
    assert code_in(page) == kept
    restore(page, words)
    wait_for_file(page, server, dropped)


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs another process's limits")
def test_a_full_disk_loses_nothing(page, server):
    enter_and_save(page, server, OTHER)
    usual = server.process.rlimit(psutil.RLIMIT_FSIZE)
    server.process.rlimit(psutil.RLIMIT_FSIZE, (0, usual[1]))
    enter(page, MINE)
    for _ in range(2):
        expect(page.locator("#fault")).to_contain_text("cannot write")
        expect(page.locator("#saved")).to_have_text("Not saved")
        assert (code_in(page), server.file.read_text()) == (MINE, OTHER)
        reload(page)
    server.process.rlimit(psutil.RLIMIT_FSIZE, usual)
    wait_for_file(page, server, MINE)
    expect(page.locator("#saved")).to_have_text("Saved")


def find_looping_worker():
    for process in psutil.process_iter():
        with contextlib.suppress(psutil.Error, OSError):
            if Path(process.cwd(), LOOPING).exists():
                return process
    return None


def test_a_new_grade_stops_an_endless_one(page, server):
    enter(page, f"def scaled_softmax(x):\n    open({LOOPING!r}, 'w')\n    while True: pass\n")
    page.keyboard.press("Control+Enter")
    worker = wait_until(page, find_looping_worker)
    enter(page, (PAGES / "scaled-softmax.py").read_text())
    page.keyboard.press("Control+Enter")
    expect(page.locator("#outcome")).to_contain_text("Passed")
    wait_until(page, lambda: not worker.is_running())


def test_a_long_grade_shows_its_progress_and_can_be_stopped(page, server):
    slow = "def scaled_softmax(x, calls=[]):\n    calls.append(x)\n    if len(calls) == 4:\n"
    enter(page, f"{slow}        open({LOOPING!r}, 'w')\n        while True: pass\n")
    page.keyboard.press("Control+Enter")
    worker = wait_until(page, find_looping_worker)
    expect(page.locator("#activity")).to_contain_text("Running the cases · 3 of ")
    page.get_by_role("button", name="Stop").click()
    expect(page.locator("#outcome")).to_have_text("Stopped.")
    expect(page.locator("#activity")).to_be_hidden()
    wait_until(page, lambda: not worker.is_running())


def test_a_result_is_not_shown_for_code_that_has_changed_since(page, server):
    held = []
    page.route("**/grade", lambda route: held.append(route))
    enter(page, MINE)
    page.keyboard.press("Control+Enter")
    wait_until(page, lambda: held)
    enter(page, OTHER)
    held[0].continue_()
    expect(page.locator("#outcome")).to_contain_text("The code changed while it was running")


def test_a_right_answer_can_be_timed(page, server):
    enter(page, (PAGES / "scaled-softmax.py").read_text("utf-8"))
    page.keyboard.press("Control+Enter")
    page.get_by_role("button", name="Time it").click()
    expect(page.locator("#outcome .timing")).to_contain_text(TIMED, timeout=60_000)


def test_the_faulty_line_is_marked_and_scrolled_to_until_the_code_changes(page, server):
    padding = "# a note\n" * 200
    enter(page, f"def scaled_softmax(x):\n    x = (x * 7).exp()\n    return x\n{padding}")
    page.evaluate("ace.edit(document.querySelector('.ace_editor')).scrollToLine(200)")
    page.keyboard.press("Control+Enter")
    expect(page.locator("#outcome .suspect")).to_contain_text("x = (x * 7).exp()", timeout=30_000)
    expect(page.locator(".faulty-line")).to_be_in_viewport()
    enter(page, OTHER)
    expect(page.locator(".faulty-line, .ace_error")).to_have_count(0)
    expect(page.locator("#stale")).to_be_visible()

    page.route("**/work", lambda route: route.abort())
    page.clock.fast_forward(2000)
    expect(page.locator("#fault")).to_contain_text("does not answer")
    page.unroute("**/work")
    page.clock.fast_forward(2000)
    expect(page.locator("#fault")).to_be_hidden()
    expect(page.locator("#outcome .suspect")).to_be_visible()  # a failed poll leaves the result
