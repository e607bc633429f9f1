"""Reads a learner's file, and the modules beside it that it imports. Nothing here runs them."""

import ast
import json
import re
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from harness.runner.messages import Submission

MOST_SOURCE_BYTES = 2**20  # a script, or a notebook's code
MOST_NOTEBOOK_BYTES = 2**26  # outputs included
MOST_NEIGHBOURS = 200
PRELOADED = {"torch", "numpy", "harness", *sys.stdlib_module_names}
# Cell magics whose body is ordinary Python.
WRAPPERS = re.compile(r"\A(\s*)%%(?:time|timeit|capture|prun)\b.*")
MAGIC = re.compile(
    r"(?P<indent>\s*)(?:%time\s+(?P<timed>.+)|(?:[\w, ]+=\s*)?[%!].*|\?.*|[\w.]+\?\??\s*"
    r"|(?:pip|conda|cd|ls)\s.*)"
)
MOST_MAGICS = 100  # in one cell


class Unreadable(Exception):
    """The file cannot be a submission, which is the learner's to mend."""


def read_submission(path: Path, may_import: Callable[[Path], bool]) -> tuple[Submission, list[str]]:
    """The submission, and the text of a notebook's Markdown cells."""
    notebook = path.suffix.lower() == ".ipynb"
    most = MOST_NOTEBOOK_BYTES if notebook else MOST_SOURCE_BYTES
    with path.open("rb") as file:
        content = file.read(most + 1)
    if len(content) > most:
        raise Unreadable(f"is over the limit of {most // 2**20} MB")
    cells, prose = _cells(content) if notebook else ({}, [])
    sources: list[str | bytes] = [*cells.values()] if notebook else [content]
    neighbours = _neighbours(path.resolve().parent, sources, may_import)
    return Submission(path.name, None if notebook else content, cells, None, neighbours), prose


def parse(source: str | bytes) -> ast.Module | None:
    """None if it does not parse; the worker will say why."""
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return ast.parse(source)
    return None


def _cells(content: bytes) -> tuple[dict[int, str], list[str]]:
    try:
        cells = json.loads(content)["cells"]
        texts = [(cell["cell_type"], "".join(cell.get("source", ""))) for cell in cells]
    except (ValueError, RecursionError) as error:
        raise Unreadable(f"is not a whole notebook ({error}); save it again") from None
    except (KeyError, TypeError, AttributeError):
        raise Unreadable("is not a notebook in Jupyter's format 4; save it again") from None
    texts = [(kind, text.encode(errors="replace").decode()) for kind, text in texts]
    code = {number: text for number, (kind, text) in enumerate(texts, 1) if kind == "code"}
    if sum(map(len, code.values())) > MOST_SOURCE_BYTES:
        raise Unreadable(f"holds over the limit of {MOST_SOURCE_BYTES // 2**20} MB of code")
    prose = [text for kind, text in texts if kind != "code"]
    return {number: _plain_python(text) for number, text in code.items()}, prose


def _plain_python(cell: str) -> str:
    """The cell with its magics and shell lines made harmless, and every line where it was."""
    cell = WRAPPERS.sub(r"\1", cell.replace("\r\n", "\n"))
    if cell.lstrip().startswith("%%"):
        return ""
    lines = cell.split("\n")
    # Python's own parser finds them, so `%` in a string or a continued sum is left alone.
    for _ in range(MOST_MAGICS):
        try:
            with warnings.catch_warnings(action="ignore"):
                ast.parse("\n".join(lines))
            break
        except SyntaxError as error:
            last = min(error.lineno or 0, len(lines))
        except (ValueError, RecursionError, MemoryError):
            break
        if not (last and (magic := MAGIC.fullmatch(lines[last - 1]))):
            break
        end = last
        while lines[end - 1].endswith("\\") and end < len(lines):
            end += 1
        lines[last - 1 : end] = [magic["indent"] + (magic["timed"] or "pass"), *[""] * (end - last)]
    return "\n".join(lines)


def _neighbours(
    folder: Path, sources: list[str | bytes], may_import: Callable[[Path], bool]
) -> dict[str, bytes]:
    found: dict[str, bytes] = {}
    queue: list[tuple[tuple[str, ...], str | bytes]] = [((), source) for source in sources]
    while queue:
        package, source = queue.pop()
        for parts in _imports(source, package):
            for depth in range(1, len(parts) + 1):
                for name in (f"{'/'.join(parts[:depth])}{end}" for end in (".py", "/__init__.py")):
                    if name in found or not _is_file(file := folder / name):
                        continue
                    if not (file.resolve().is_relative_to(folder) and may_import(file.resolve())):
                        continue
                    if len(found) == MOST_NEIGHBOURS or file.stat().st_size > MOST_SOURCE_BYTES:
                        raise Unreadable(
                            f"imports over the limit of {MOST_NEIGHBOURS} files of 1 MB beside it"
                        )
                    found[name] = file.read_bytes()
                    queue.append((tuple(name.split("/")[:-1]), found[name]))
    return found


def _is_file(path: Path) -> bool:
    with suppress(OSError):  # a name too long for the file system
        return path.is_file()
    return False


def _imports(source: str | bytes, package: tuple[str, ...]) -> Iterator[list[str]]:
    """Each module that the source may import, as the parts of its full name."""
    for node in ast.walk(parse(source) or ast.Pass()):
        match node:
            case ast.Import():
                names = [alias.name for alias in node.names]
            case ast.ImportFrom():
                base = package[: max(0, len(package) + 1 - node.level)] if node.level else ()
                start = [*base, *filter(None, [node.module])]
                names = [".".join([*start, alias.name]) for alias in node.names]
            case ast.Call(
                ast.Name("import_module" | "__import__") | ast.Attribute(attr="import_module"),
                [ast.Constant(str(name)), *_],
            ) if all(part.isidentifier() for part in name.split(".")):
                names = [name]
            case _:
                continue
        yield from (name.split(".") for name in names if name.split(".")[0] not in PRELOADED)
