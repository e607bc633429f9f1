"""Follows docs/tutorial.md as it is written."""

import re
import shlex

from common import ROOT

BLOCK = re.compile(r"^```(\w+)(?: file=(\S+))?\n(.*?)^```", re.MULTILINE | re.DOTALL)


def test_the_tutorial_runs_as_written(harness, tmp_path):
    folder, commands = tmp_path, 0
    for language, file, text in BLOCK.findall((ROOT / "docs/tutorial.md").read_text("utf-8")):
        if file:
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
    assert commands == 7
