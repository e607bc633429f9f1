"""A learner's first hour, and an instructor's, in a virtual environment on Windows Python."""

import contextlib
import json
import os
import queue
import shutil
import subprocess
import sys
import threading

import psutil
import pytest
import wine
from browsing import enter, open_editor, running_browser
from common import ROOT, find_environment, start_worker_and_die
from learning import DIAGNOSIS, FLAGSHIP, PAGES, RIGHT, WRONG
from playwright.sync_api import expect

PYTHON = r"C:\a venv\Scripts\python.exe"


class Windows:
    def __init__(self, home):
        self.drive = home / "prefix" / "drive_c"
        self.work = self.drive / "Zoë's work"
        names = ("PATH", "HOME")  # so the cache and the progress are in their usual places
        self.env = {name: os.environ[name] for name in names} | {"LANG": "C.UTF-8"}
        self.env |= wine.get_variables(home)

    @contextlib.contextmanager
    def start(self, *arguments, cwd=None, python=PYTHON):
        """The process, and a function that gives its next line, or "" at its end."""
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        command = ["wine", python, *map(str, arguments)]
        process = subprocess.Popen(command, cwd=cwd or self.work, env=self.env, **pipes)
        lines = queue.Queue()
        threading.Thread(target=lambda: [*map(lines.put, process.stdout)], daemon=True).start()

        def read_line():
            # Under Wine a resident keeps the pipe open, so its end is not the command's.
            for _ in range(1200):
                ended = process.poll() is not None
                with contextlib.suppress(queue.Empty):
                    return lines.get(timeout=0.5).decode()
                if ended:
                    return ""
            raise TimeoutError(command)

        try:
            yield process, read_line
        finally:
            process.kill()
            process.wait()
            process.stdin.close()

    def python(self, *arguments, status=0, **options):
        with self.start(*arguments, **options) as (process, line):
            output = "".join(iter(line, ""))
            assert process.returncode == status, output
        return output

    def harness(self, *arguments, **options):
        return self.python("-m", "harness", *arguments, **options)

    def save(self, name, text):
        """As Notepad may."""
        (self.work / name).write_text(text, "utf-8-sig", newline="\r\n")


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    home, dist = find_environment("windows"), tmp_path_factory.mktemp("dist")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", dist]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    wine.install(home, *dist.glob("*.whl"))
    windows = Windows(home)
    for folder in (windows.work, *windows.drive.glob("users/*/**/harness-*")):
        shutil.rmtree(folder, ignore_errors=True)
    windows.work.mkdir()
    venv = ["-m", "venv", "--without-pip", "--system-site-packages", r"C:\a venv"]
    windows.python(*venv, python=home / "python" / "python.exe")
    yield windows
    subprocess.run(["wineserver", "--kill"], env=windows.env)  # this prefix's processes alone


def test_start_show_grade_and_run(windows):
    assert "harness grade timestep_embedding.py" in windows.harness("start", FLAGSHIP)
    assert "ω" in windows.harness("show", FLAGSHIP)
    windows.save("timestep_embedding.py", WRONG)
    failed = windows.harness("grade", "timestep_embedding.py", status=1)
    assert DIAGNOSIS in failed
    assert "Look here: timestep_embedding.py, line 5" in failed
    assert "✗ differs" in windows.harness("run", "timestep_embedding.py", "--failing", status=1)
    windows.save("timestep_embedding.py", RIGHT)
    assert "✓ timestep-embedding" in windows.harness("grade", "timestep_embedding.py")
    assert f"✓ {FLAGSHIP} " in windows.harness("list")
    assert 'grade "a b.py"' in windows.harness("start", "relu", "a b.py")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("x.view(2)", "bad.py, line 3, in relu"),
        ("while True: pass", "did not finish within"),
        ("__import__('os')._exit(7)", "exit status 7"),
    ],
)
def test_code_that_raises_hangs_or_exits(windows, line, words):
    windows.save(
        "bad.py", f"def relu(x):\n    if x.ndim == 0:\n        {line}\n    return x * (x > 0)"
    )
    assert words in windows.harness("grade", "bad.py", status=1)


def test_a_problem_that_needs_linux_says_so(windows):
    assert "only on Linux" in windows.harness("show", "word-counts", status=2)


def test_watch(windows):
    windows.save("watched.py", RIGHT)
    with windows.start("-m", "harness", "grade", "--watch", "--json", "watched.py") as (_, line):
        results = (json.loads(text)["results"] for text in iter(line, "") if text.startswith("{"))
        verdicts = (result["verdict"] for (result,) in results)
        assert next(verdicts) == "pass"
        windows.save("watched.py", "def timestep_embedding(t, dim, base):\n    return t.nothing")
        assert "error" in verdicts


def test_serve(windows):
    serve = ("-m", "harness", "serve", "served", "--port", 0, "--no-browser")
    with windows.start(*serve) as (server, line), running_browser() as browser:
        server.url = next(text for text in iter(line, "") if text.startswith("Open")).split()[1]
        page = browser.new_page()
        page.set_default_timeout(300_000)
        open_editor(page, server, FLAGSHIP)
        enter(page, RIGHT)
        page.keyboard.press("Control+Enter")
        expect(page.locator("#outcome")).to_contain_text("Passed", timeout=300_000)
        page.get_by_role("button", name="Run example 1").click()
        expect(page.locator("#trial")).to_contain_text("agrees", timeout=300_000)
    assert (windows.work / "served" / "timestep_embedding.py").read_text() == RIGHT


def test_check(windows):
    windows.save("script.py", f"import harness\n{RIGHT}\nassert harness.check(timestep_embedding)")
    assert "pass" in windows.python("script.py")


def test_validate_export_and_a_pack(windows):
    shutil.copytree(ROOT / "examples" / "course", course := windows.work / "course")
    assert "✓ cosine-schedule" in windows.harness(
        "validate", "--problem", "cosine-schedule", cwd=course
    )
    shutil.copytree(PAGES, windows.work / "own")
    windows.harness("export", "--out", "pack", "--problems", "own", "--problem", "scaled-softmax")
    pack = windows.work / "pack"
    shutil.copy(PAGES / "scaled-softmax.py", pack / "starters" / "scaled_softmax.py")
    assert "practice cases" in windows.harness("grade", r"starters\scaled_softmax.py", cwd=pack)


def test_stop_leaves_no_worker_and_no_scratch_folder(windows):
    windows.save("right.py", RIGHT)
    windows.harness("grade", "right.py")
    windows.save("killed.py", start_worker_and_die())
    assert "harness-" in windows.python("killed.py")
    assert "Stopped." in windows.harness("stop")
    lines = [" ".join(each.info["cmdline"] or []) for each in psutil.process_iter(["cmdline"])]
    assert not [line for line in lines if "python.exe" in line and "harness.worker" in line]
    left = windows.drive.glob("users/*/**/Temp/harness-*")
    assert not {each.name: [(f.name, f.stat().st_size) for f in each.rglob("*")] for each in left}
