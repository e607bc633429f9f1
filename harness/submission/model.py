"""A submission, as it travels from the host to a worker."""

from msgspec import Struct


class Submission(Struct, frozen=True):
    """A tree of files, and the one among them that is run.

    Paths start from the tree's root, and have `/` between their parts.
    """

    main: str
    files: dict[str, bytes] = {}  # `main`, if it is a script, and what that imports
    cells: dict[int, str] = {}  # if `main` is a notebook: its code by number, as plain Python
    pickled: bytes | None = None  # a live object from `harness.check`, in place of either
    from_notebook: bool = False  # a notebook, or a script exported from one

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
        """The other files, by the paths under which `main` imports them."""
        others = (path for path in self.files if path != self.main)
        return {path.removeprefix(self.folder): self.files[path] for path in others}
