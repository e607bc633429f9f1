"""Writes small courses and students' trees."""

import textwrap

from harness.service.grader import Grader

HEAD = "title: Made up\nstatement: Anything.\nreturns: Something.\ncases: 8\n"


def write_tree(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, str):
            content = (HEAD * name.endswith(".yaml") + textwrap.dedent(content)).encode()
        (folder / name).write_bytes(content)
    return folder


def write_course(folder, files):
    """Each spec gets the keys that every spec needs."""
    return write_tree(folder, {"harness.toml": 'problems = ["problems"]'} | files)


def open_course(course, **options):
    return Grader(course / "problems", resident=True, **options)
