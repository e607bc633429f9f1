"""Turns IPython's syntax into plain Python, with every line where it was.

IPython's own transformer rewrites magics and shell lines as calls of `get_ipython()`, which is
also how nbconvert exports them. A call that runs Python, such as `%time` or `%run`, is then
replaced by that Python. The other calls are replaced by an empty list.
"""

import ast
import posixpath
import re
import shlex
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from harness.internals.cpython import parse_python
from harness.submission.syntax import INLINE, parse

# Magics that run their Python in the notebook's own namespace. `timeit` uses a private one.
RUN_THEIR_CODE = {"time", "capture", "prun", "debug", "ipytest"}
WRITE_THEIR_CODE = {"writefile", "file"}
CELL_MAGIC = re.compile(r"((?:[ \t]*(?:#.*)?\n)*)[ \t]*%%(\w+)(?![\w?])(.*)\n?")
# Magics typed without their `%`, and requests for help that only newer IPythons understand.
WITHOUT_PERCENT = re.compile(r"(?m)^([ \t]*)(?=(?:pip3?|conda|cd|ls|run) +[^\s=(]|\w\S*\?$)")
OPTIONS = re.compile(r"\A(?:\s*(?:-[lsTD] \S+|--?[a-z][a-z-]*)\s)*\s*")
# Colab's export comments magics out, and with a cell magic the whole of its cell.
COLAB_BANNER = "# Commented out IPython magic to ensure Python compatibility.\n"
COLAB_CELL = re.compile(rf"(?<={re.escape(COLAB_BANNER)})# %%.*\n(?:#(?: .*)?(?:\n|\Z))*")
COLAB_LINE = re.compile(r"^# ([ \t]*%(?:time|run) )", re.MULTILINE)
MAX_DEPTH = 6  # of magics inside magics
# The transformer reads a whole cell again for each magic in it, so its reading is bounded.
MAX_TRANSFORMED_CHARACTERS = 2**23


class Translator:
    """Translates the cells of one submission, in order."""

    def __init__(self, read_cells: Callable[[str], list[str]]) -> None:
        """`read_cells` gives the code of a script or a notebook beside the submission."""
        self.read_cells = read_cells
        self.written: dict[str, str] = {}  # by `%%writefile`: relative path to content
        self.running: set[str] = set()  # the files in the middle of a `%run`
        self.characters_left = MAX_TRANSFORMED_CHARACTERS

    def translate_script(self, text: str) -> str:
        def restore_cell(cell: re.Match[str]) -> str:
            return self.translate(re.sub(r"(?m)^# ?", "", cell[0]))

        before, banner, after = COLAB_CELL.sub(restore_cell, text).partition(COLAB_BANNER)
        return self._translate_lines(before + banner + COLAB_LINE.sub(r"\1", after), 0)

    def translate(self, cell: str, depth: int = 0) -> str:
        cell = cell.replace("\r\n", "\n")
        if depth > MAX_DEPTH:
            return cell
        if not (magic := CELL_MAGIC.match(cell)):
            return self._translate_lines(cell, depth)
        body = cell[magic.end() :]
        code = self._expand_cell_magic(magic[2], magic[3], body, depth)
        return magic[1] + "\n" + (code or "\n" * body.count("\n"))

    def _translate_lines(self, text: str, depth: int) -> str:
        if not parse(text) and not parse(text := self._transform(text)):
            retried = self._transform(WITHOUT_PERCENT.sub(r"\1%", text))
            if not parse(retried):
                return text
            text = retried
        return self._replace_calls(text, depth) if "get_ipython" in text else text

    def _transform(self, text: str) -> str:
        """What IPython's `transform_cell` gives, but for the lines that it would drop."""
        from IPython.core.inputtransformer2 import TransformerManager

        manager: Any = TransformerManager()  # type: ignore[no-untyped-call]
        lines = (text.removesuffix("\n") + "\n").splitlines(keepends=True)
        # It raises errors of many types on code that is not IPython either. Python then reports it.
        with suppress(Exception):
            count = len(lines)
            for clean_up in manager.cleanup_transforms:
                lines = clean_up(lines)
            lines[:0] = ["\n"] * (count - len(lines))
            while self.characters_left > 0:
                self.characters_left -= sum(map(len, lines))
                changed, new = manager.do_one_token_transform(lines)
                if not changed:
                    break
                if joined := len(lines) - len(new):  # a magic went on after a backslash
                    at = next(i for i, line in enumerate(new) if line != lines[i]) + 1
                    new[at:at] = ["\n"] * joined
                lines = new
        return "".join(lines)

    def _replace_calls(self, text: str, depth: int) -> str:
        content = text.encode()  # the parser counts columns in bytes
        starts = [0]
        for line in content.splitlines(keepends=True):
            starts.append(starts[-1] + len(line))
        calls = [node for node in ast.walk(parse_python(text)) if isinstance(node, ast.Call)]
        pieces, done = [], 0
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            start = starts[call.lineno - 1] + call.col_offset
            if start < done or (code := self._expand_call(call, depth)) is None:
                continue
            end = starts[(call.end_lineno or 1) - 1] + (call.end_col_offset or 0)
            pieces += [content[done:start].decode(), code or "[]"]
            pieces.append(" \\\n" * content.count(b"\n", start, end))  # the lines that it spanned
            done = end
        return "".join(pieces) + content[done:].decode()

    def _expand_call(self, call: ast.Call, depth: int) -> str | None:
        """One line of Python for a call on `get_ipython()`, and None for any other call."""
        match call.func:
            case ast.Attribute(ast.Call(ast.Name("get_ipython")), method):
                words = [str(part.value) for part in call.args if isinstance(part, ast.Constant)]
            case _:
                return None
        if method == "magic" and words:  # as older versions of nbconvert export a line magic
            method, words = "run_line_magic", words[0].lstrip("%").split(" ", 1)
        match method, words:
            case "run_cell_magic", [name, arguments, body]:
                return _inline(self._expand_cell_magic(name, arguments, body, depth))
            case "run_line_magic", ["run", arguments]:
                return self._expand_run(arguments, depth)
            case "run_line_magic", [name, code] if name in RUN_THEIR_CODE:
                code = self.translate(OPTIONS.sub("", code), depth + 1).strip()
                return code if "\n" not in code and parse(code) else ""
        return ""

    def _expand_cell_magic(self, name: str, arguments: str, body: str, depth: int) -> str:
        if name in WRITE_THEIR_CODE:
            options, path = _split_arguments(arguments)
            appends = not options.isdisjoint({"-a", "--append"})
            if path:
                earlier = self.written.get(path, "") if appends else ""
                self.written[path] = earlier + body.removesuffix("\n") + "\n"
        return self.translate(body, depth + 1) if name in RUN_THEIR_CODE else ""

    def _expand_run(self, arguments: str, depth: int) -> str:
        """A script has its own globals, like a module. With `-i`, or as a notebook, it has ours."""
        options, path = _split_arguments(arguments)
        if "-m" in options:
            path = path.replace(".", "/")
        if not path.endswith((".py", ".ipy", ".ipynb")):
            path += ".py"
        if path in self.running or self.characters_left < 0:
            return ""
        cells = [self.written[path]] if path in self.written else self.read_cells(path)
        self.characters_left -= sum(map(len, cells))
        module = path.removesuffix(".py").replace("/", ".")
        star_import = f"from {module} import *"
        if "-i" not in options and path.endswith(".py") and parse(star_import):
            private = re.findall(r"(?m)^(?:def |class |(?=\w+ *=))(_[^\W_]\w*)", "".join(cells))
            return "; ".join([star_import, *(f"from {module} import {name}" for name in private)])
        self.running.add(path)
        codes = [self.translate(cell, depth + 1) for cell in cells]
        self.running.remove(path)
        return "; ".join(_inline(code) for code in codes if code and parse(code))


def _inline(code: str) -> str:
    return code and f"{INLINE}({code!r})"


def _split_arguments(arguments: str) -> tuple[set[str], str]:
    """A magic's options, and the path after them. It is empty if it leads out of the folder."""
    try:
        words = shlex.split(arguments[:1000], comments=True)
    except ValueError:
        words = []
    at = next((i for i, word in enumerate(words) if not word.startswith("-")), len(words))
    # `/content` is the working folder on Colab.
    path = posixpath.normpath("".join(words[at : at + 1]).removeprefix("/content/"))
    outside = re.search(r"^/|^\.\.?(/|$)|[\\:\0]", path)
    return set(words[:at]), "" if outside else path
