"""The public contract of the command line."""

import json
import os
import pty
import subprocess
import sys

import pytest
from common import ROOT
from flagship import PLAIN

RIGHT, WRONG = ROOT / "examples" / "right.py", ROOT / "examples" / "wrong.py"


def test_json_is_one_object_and_nothing_else(harness):
    done = harness("grade", RIGHT, WRONG, "--json", "--seed", 3)
    report = json.loads(done.stdout)
    assert (done.returncode, report["version"]) == (1, 1)
    right, wrong = report["results"]
    assert (right["verdict"], right["score"], right["mistake"]) == ("pass", 1, None)
    assert (wrong["problem"], wrong["verdict"]) == ("timestep-embedding", "wrong-answer")
    assert "2i/dim" in wrong["mistake"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["grade", "absent.py"], "does not exist"),
        (["grade", RIGHT, "--problem", "timestep-embeding"], "did you mean `timestep-embedding`"),
        (["grade", RIGHT, "--device", "tpu"], "'tpu' is not one of"),
        (["show", "nothing-like-it"], "harness list"),
    ],
)
def test_a_wrong_call_exits_2(harness, arguments, words):
    done = harness(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert words in done.stderr


@pytest.mark.parametrize("command", ["grade", "run"])
def test_an_id_in_place_of_a_file_is_told_the_files_name(harness, tmp_path, command):
    (tmp_path / "cosine_lr.py").touch()
    assert "Did you mean cosine_lr.py?" in harness(command, "cosine-lr").stderr


def test_a_fault_of_the_harness_exits_3(harness, tmp_path):
    (tmp_path / "torch.py").write_text("raise ImportError('a broken install')")
    path = os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")])
    done = harness("grade", RIGHT, env={"PYTHONPATH": path, "HARNESS_RESIDENT": 0})
    assert (done.returncode, done.stdout) == (3, "")
    assert "a broken install" in done.stderr


def test_colour_on_a_terminal_and_none_in_a_pipe(harness):
    piped = harness("grade", WRONG).stdout
    assert "\x1b" not in piped
    assert "rounding explains at most" in piped
    ours, theirs = pty.openpty()
    plain = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
    subprocess.run([sys.executable, "-m", "harness", "grade", WRONG], stdout=theirs, env=plain)
    assert b"\x1b[31m" in os.read(ours, 9999)
    os.close(ours)
    os.close(theirs)


def test_what_a_submission_prints_stays_text(harness, tmp_path):
    (tmp_path / "a.py").write_text("print('\\x1b]0;title\\x07 x[i] [bold]')\n" + PLAIN)
    assert "\\x1b]0;title\\x07 x[i] [bold]" in harness("grade", "a.py").stdout


def test_an_ascii_terminal_still_gets_its_verdict(harness):
    assert harness("grade", RIGHT, env={"PYTHONIOENCODING": "ascii"}).returncode == 0


def test_list_and_show(harness):
    assert "timestep-embedding" in [p["id"] for p in json.loads(harness("list", "--json").stdout)]
    page = harness("show", "timestep-embedding").stdout
    for words in (
        "tensor of int64",
        "int from 2",
        "int or float",
        "torch.tensor([999, 250]), 6, 10)",
        "-0.438377",
    ):
        assert words in page


def test_start_writes_a_starter_and_never_overwrites(harness, tmp_path):
    assert harness("start", "timestep-embedding").returncode == 0
    assert "still the starter" in harness("grade", "timestep_embedding.py").stdout
    (tmp_path / "timestep_embedding.py").write_text("my work")
    assert harness("start", "timestep-embedding").returncode == 2
    assert (tmp_path / "timestep_embedding.py").read_text() == "my work"


@pytest.mark.parametrize(
    "arguments", [["--help"], ["list"], ["show", "timestep-embedding"], ["grade", WRONG]], ids=str
)
def test_the_command_itself_never_imports_torch(harness, arguments):
    imports = harness(*arguments, env={"PYTHONPROFILEIMPORTTIME": 1}).stderr
    assert "| harness.cli" in imports
    assert " torch\n" not in imports


def test_shrinking_a_failure_writes_nothing_in_the_current_folder(harness, tmp_path):
    assert "Smallest failing call" in harness("grade", WRONG, env={"HARNESS_RESIDENT": 0}).stdout
    assert not list(tmp_path.iterdir())


def test_no_module_in_the_current_folder_is_imported(tmp_path):
    for name in ("click", "pickle", "signal", "msgspec"):
        (tmp_path / f"{name}.py").write_text("open('canary', 'w')")
    arguments = ["validate", "--no-mutants", "--jobs=2", "--problem=relu", "--problem=cosine-lr"]
    subprocess.run([sys.executable, "-m", "harness", *arguments], cwd=tmp_path, check=True)
    assert not (tmp_path / "canary").exists()
