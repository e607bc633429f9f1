"""A site's and a pack's own commands take a learner from nothing to a grade."""

import html
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import zipfile

import pytest
from learning import PAGES


def read_commands(page):
    blocks = re.findall(r'<pre class="copyable"><code>([^<]*)</code>', page.read_text("utf-8"))
    return [html.unescape(block) for block in blocks]


def follow(install, commands, folder):
    """Runs them in a shell. The new environment borrows torch and the rest, to spare a download."""
    create, activate, cpu_torch, *rest = install.splitlines()
    assert "whl/cpu" in cpu_torch
    packages = f".venv/lib/python3.{sys.version_info[1]}/site-packages"
    borrow = f"echo {sysconfig.get_path('purelib')} > {packages}/borrowed.pth"
    pip = f'pip() {{ {sys.executable} -m pip --python .venv/bin/python "$@" -I --no-deps -q; }}'
    script = [f"{create} --without-pip", activate, pip, *rest, borrow, *commands]
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    env |= {"HARNESS_RESIDENT": "0", "PATH": f"{sys.base_prefix}/bin:/usr/bin:/bin"}
    return subprocess.run(
        ["bash", "-ec", "\n".join(script)], cwd=folder, env=env, capture_output=True, text=True
    )


def list_contents(folder):
    """Of every file, and of every file in a zip."""
    for path in filter(os.path.isfile, folder.rglob("*")):
        yield path.read_bytes()
        if zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                yield from map(archive.read, archive.namelist())


@pytest.mark.parametrize("command", ["site", "export"])
def test_the_commands_work_as_written_and_no_reference_is_handed_out(harness, tmp_path, command):
    variant = ["--problems", PAGES, "--problem", "scaled-softmax@gain=3"]
    assert harness(command, "--out", "out", *variant).returncode == 0
    work = out = tmp_path / "out"
    pages = out / "pages" if command == "export" else out
    for content in list_contents(out):
        assert b"unnormalised_weights" not in content
        assert b"The exponent is 2i/dim" not in content
    if command == "site":
        (work := tmp_path / "work").mkdir()
        for link in re.findall(r'download href="[^"]*">([^<]*)<', (out / "start.html").read_text()):
            shutil.copy(out / link, work)

    _, _, linux, _ = read_commands(pages / "start.html")
    if command == "export":
        assert all(
            f"    {line}\n" in (out / "README.md").read_text() for line in linux.splitlines()
        )
    (page,) = (pages / "problems").iterdir()
    done = follow(linux, read_commands(page), work)
    assert done.returncode == 1, done.stderr
    assert "scaled-softmax@gain=3" in done.stdout
    assert "still the starter" in done.stdout


def test_a_site_of_bundled_problems_brings_them_with_the_grader(harness, tmp_path):
    assert harness("site", "--out", ".", "--problem", "relu").returncode == 0
    commands = [*read_commands(tmp_path / "problems" / "relu.html")]
    commands.insert(1, "harness solution relu > relu.py")
    done = follow(read_commands(tmp_path / "start.html")[2], commands, tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr
