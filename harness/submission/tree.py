"""One person's files, as a tree that code can be read from. Nothing here runs any of it."""

import functools
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import PurePosixPath

from msgspec import Struct

from harness.submission.syntax import Import, list_imports

INIT = "__init__.py"
PYPROJECT = "pyproject.toml"
MAX_DATA_FILES = 200
MAX_DATA_FILE_BYTES = 2**22
MAX_DATA_BYTES = 2**24
# The last word of a string, or one before a slash: how code names a file or a folder.
NAMED = re.compile(r"""(?<![\w.-])[\w.-]{1,255}+(?=["'/\\])""")

ReadFile = Callable[[str], bytes | None]  # takes a path in the tree; None if there is no such file


class Tree(Struct, frozen=True, eq=False, dict=True):
    """Paths have `/` between their parts. A folder's ends in `/`, and the root's is empty."""

    read: ReadFile
    paths: list[str] = []
    is_listed: bool = True  # whether `paths` has them all. A loose file's folder is not listed.
    name: str = ""  # of the root folder, if that is known
    imports: dict[str | bytes, list[Import]] = {}  # by source

    def has(self, path: str) -> bool:
        return self.read(path) is not None

    def may_hold(self, module: str) -> bool:
        """A quick test, which rules out most imports of libraries."""
        return not self.is_listed or module in self._stems

    @functools.cached_property
    def _stems(self) -> set[str]:
        return {part.removesuffix(".py") for path in self.paths for part in path.split("/")}

    def list_imports(self, source: str | bytes) -> list[Import]:
        """Remembered, since most files of a package import the same few."""
        if source not in self.imports:
            self.imports[source] = list(list_imports(source))
        return self.imports[source]

    def nest(self, folder: str) -> "Tree":
        """The same files, moved down into `folder`."""

        def read(path: str) -> bytes | None:
            return self.read(path.removeprefix(folder)) if path.startswith(folder) else None

        return Tree(read, [folder + path for path in self.paths], self.is_listed, "", self.imports)


def get_folder(path: str) -> str:
    """The folder that holds a file or a folder."""
    return path[: path.rfind("/", 0, -1) + 1]


def list_ancestors(path: str) -> list[str]:
    """The folders around a file, from its own to the root."""
    return [path[: at + 1] for at in reversed(range(len(path))) if path[at] == "/"] + [""]


def is_code(name: str) -> bool:
    return name.lower().endswith((".py", ".ipynb"))


def select_named(paths: Iterable[str], sources: Iterable[str | bytes]) -> list[str]:
    """The files that the code may open: it names them, or else their suffix or their folder."""
    if not (others := [path for path in paths if not is_code(path)]):
        return []
    texts = (each if isinstance(each, str) else each.decode(errors="replace") for each in sources)
    words = {word for text in texts for word in NAMED.findall(text)}
    likely, possible = [], []
    for path in others:
        file = PurePosixPath(path.replace(" ", "/"))
        if file.name in words:
            likely.append(path)
        elif not words.isdisjoint([file.stem, file.suffix, file.parent.name]):
            possible.append(path)
    return likely + possible


def take_small(paths: Iterable[str], measure: Callable[[str], int]) -> Iterator[str]:
    """As many of the files as fit the limits on a submission's own data."""
    count, room = 0, MAX_DATA_BYTES
    for path in paths:
        if (size := measure(path)) <= min(MAX_DATA_FILE_BYTES, room):
            yield path
            count, room = count + 1, room - size
        if count == MAX_DATA_FILES:
            return
