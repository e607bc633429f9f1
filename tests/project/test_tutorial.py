"""Follows the tutorials as they are written."""

import re
import shlex

import pytest
from common import ROOT

BLOCK = re.compile(r"^```(\w+)(?: file=(\S+))?\n(.*?)^```", re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page, count", [("tutorial.md", 7), ("assignment-tutorial.md", 3)])
def test_the_tutorial_runs_as_written(harness, tmp_path, page, count):
    folder, commands = tmp_path, 0
    for language, file, text in BLOCK.findall((ROOT / "docs" / page).read_text("utf-8")):
        if file:
            (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / file).write_text(text, "utf-8")
            continue
        assert language == "console"
        for session in re.split(r"^\$ ", text, flags=re.MULTILINE)[1:]:
            command, *lines = session.splitlines()
            program, *arguments = shlex.split(command)
            if program == "cd":
                folder = folder.joinpath(*arguments)
                continue
            done = harness(*arguments, cwd=folder)
            printed = iter(done.stdout.splitlines())
            for line in lines:  # in this order, with any others between them
                pattern = ".*".join(map(re.escape, line.split("…")))
                assert any(re.fullmatch(pattern, each) for each in printed), (line, done)
            assert done.returncode == lines[0].startswith("✗"), done
            commands += 1
    assert commands == count
