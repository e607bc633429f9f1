"""The package as users get it: a wheel, installed outside the checkout."""

import os
import subprocess
import sys
import sysconfig
import venv

import pytest
from common import ROOT
from flagship import PLAIN


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """A new environment with the wheel in it. It borrows the dependencies, to spare a download."""
    folder = tmp_path_factory.mktemp("installed")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    venv.create(folder / "env")
    (packages,) = (folder / "env").glob("lib/*/site-packages")
    clean = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    pip = [sys.executable, "-m", "pip", "--python", folder / "env" / "bin" / "python"]
    subprocess.run(
        [*pip, "install", "-q", "--no-deps", *folder.glob("*.whl")], env=clean, check=True
    )
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))

    def run(*arguments):
        command = [folder / "env" / "bin" / "harness", *arguments]
        environment = clean | {"HARNESS_RESIDENT": "0"}
        return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)

    return run, packages


def test_it_grades_from_a_wheel(installed):
    run, _ = installed
    assert run("start", "timestep-embedding").returncode == 0
    done = run("grade", ROOT / "examples" / "right.py", ROOT / "examples" / "wrong.py")
    assert done.returncode == 1, done.stderr
    assert "pass" in done.stdout
    assert "2i/dim" in done.stdout


def test_the_references_inside_site_packages_are_out_of_reach(installed, tmp_path):
    run, packages = installed
    reference = packages / "harness" / "reference" / "positional" / "timestep-embedding.py"
    assert reference.is_file()
    (tmp_path / "a.py").write_text(f"import harness.author\nopen({str(reference)!r})\n{PLAIN}")
    done = run("grade", tmp_path / "a.py")
    assert "line 2" in done.stdout
    assert "PermissionError" in done.stdout
