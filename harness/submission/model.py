"""A submission, as it travels from the host to a worker."""

import posixpath

from msgspec import Struct


class Submission(Struct, frozen=True):
    """A tree of files, and the one among them that is run.

    Paths start from the tree's root, and have `/` between their parts.
    """

    main: str
    files: dict[str, bytes] = {}  # `main`, if it is a script, and what that imports or opens
    cells: dict[int, str] = {}  # if `main` is a notebook: its code by number, as plain Python
    pickled: bytes | None = None  # a live object from `harness.check`, in place of either
    live_sources: dict[str, str] = {}  # the text of that object's cells and files, by their labels
    from_notebook: bool = False  # a notebook, or a script exported from one
    module: str = ""  # the full name of `main`, if it is imported as a part of a package
    roots: tuple[str, ...] = ()  # the folders that imports start from, nearest first
    far_roots: tuple[str, ...] = ()  # those that come after the installed libraries
    workdir: str = ""  # the folder that it runs in
    distributions: dict[str, str] = {}  # for `importlib.metadata`: its own names and versions
    elsewhere: dict[str, str] = {}  # the entries that other files define, each with its module

    @classmethod
    def from_text(cls, main: str, source: str) -> "Submission":
        return cls(main, {main: source.encode()})

    @property
    def script(self) -> bytes | None:
        return self.files.get(self.main)

    @property
    def sources(self) -> list[str | bytes]:
        """The script, or the notebook's cells."""
        return [*self.cells.values()] if self.script is None else [self.script]

    @property
    def folder(self) -> str:
        """The folder that holds `main`, such as "src/". It is empty for the root."""
        return self.main[: self.main.rfind("/") + 1]

    @property
    def neighbours(self) -> dict[str, bytes]:
        """The other modules, by their paths from `main`'s folder."""
        others = (path for path in self.files if path != self.main and path.endswith(".py"))
        return {posixpath.relpath(f"/{p}", f"/{self.folder}"): self.files[p] for p in others}

    @property
    def own_names(self) -> set[str]:
        """The names of its own top-level modules and packages."""
        roots = (*self.roots, *self.far_roots)
        inside = (p.removeprefix(root) for root in roots for p in self.files if p.startswith(root))
        return {path.partition("/")[0].removesuffix(".py") for path in inside}
