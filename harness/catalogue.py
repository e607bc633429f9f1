"""The problems that can be graded: the bundled ones, a course's own, and a pack's."""

import functools
import os
import re
import stat
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from harness.cache import cached, digest, stamp_files
from harness.errors import ProblemError, UsageError
from harness.packs.manifest import CASES, MANIFEST, Pack, Packed
from harness.places import bundled
from harness.spec.course import SETTINGS_FILE, list_reference_trees, read_settings
from harness.spec.course_files import locate_files
from harness.spec.ids import ProblemId
from harness.spec.problem import Problem, Survey

SPEC_KEY = re.compile(rb"^(signature|extends) *:", re.MULTILINE)
Folders = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]


class Catalogue:
    """A snapshot of the spec files. Make a new one to see later edits."""

    def __init__(self, folders: Iterable[Path] = ()) -> None:
        places = dict.fromkeys(folder.resolve() for folder in folders)
        self.packs = [Pack(place) for place in places if (place / MANIFEST).is_file()]
        self.folders = [place for place in places if not (place / MANIFEST).is_file()]
        self.bundled = _index_specs([bundled("problems")])
        self.files = self.bundled | _index_specs(self.folders)  # a course's own wins

    @classmethod
    def here(cls, folders: Iterable[Path] = ()) -> "Catalogue":
        """The catalogue of these folders, and those of the nearest pack or `harness.toml`."""
        return cls([*folders, *_read_nearest_settings()])

    @functools.cached_property
    def survey(self) -> Survey:
        def build() -> Survey:
            from harness.spec import loading

            return loading.survey(self.files, self.bundled)

        packed = [summary for pack in self.packs for summary in pack.summaries()]
        if packed and not self.folders:
            return Survey(packed, {})
        survey = cached("surveys", self._stamp, Survey, build)
        # A pack is a course's whole list: the bundled problems stay out of it.
        listed = [summary for summary in survey.problems if not (packed and summary.bundled)]
        return Survey(listed + packed, survey.broken)

    def packed(self, name: str) -> tuple[Pack, Packed] | None:
        """Find the problem in a pack. It replaces a bundled problem, but not a course's own."""
        file = self.files.get(ProblemId.parse(name).base)
        if file and not file.is_relative_to(bundled("problems")):
            return None
        return next(((pack, found) for pack in self.packs if (found := pack.find(name))), None)

    def within(self, folders: Sequence[Path]) -> list[str]:
        """The ids of the problems in these folders or, given none, of all the problems."""
        paths = {path for folder in folders for path in _find_specs(folder.resolve())}
        return [name for name, path in self.files.items() if path in paths or not folders]

    def require(self, name: str) -> None:
        if (base := ProblemId.parse(name).base) not in self.files:
            import difflib

            close = difflib.get_close_matches(base, [s.id for s in self.survey.problems], 1)
            remedy = f"did you mean `{close[0]}`?" if close else "`harness list` shows them all"
            elsewhere = "A course's problem needs you in its folder, or --problems FOLDER."
            raise UsageError(f"there is no problem `{base}`; {remedy}\n{elsewhere}")

    def load(self, name: str, later: tuple[str, ...] = ()) -> Problem:
        """The problem with this id, or its variant `id@name=value,name=value`.

        `later` has the problems that are being loaded, and that build on this one.
        """
        if found := self.packed(name):
            return found[0].problem(found[1])
        self.require(name)

        def build() -> Problem:
            from harness.spec import loading

            return loading.load(name, self.files, self.bundled)

        problem = cached("problems", [self._stamp, name], Problem, build)
        if self.bundled.get(problem.base_id) != (spec := Path(problem.spec_file)):
            folder = next(folder for folder in self.folders if spec.is_relative_to(folder))
            problem = replace(problem, folder=str(folder))
        parts = self._load_parts(problem, (*later, problem.base_id))
        return locate_files(replace(problem, parts=parts))

    def _load_parts(self, problem: Problem, later: tuple[str, ...]) -> list[Problem]:
        parts: dict[str, Problem] = {}
        for index, name in enumerate(problem.spec.builds_on):
            try:
                if (base := ProblemId.parse(name).base) in later:
                    raise UsageError(f"{' → '.join([*later, base])} is a cycle")
                part = self.load(name, later)
                if not part.reference_file:
                    raise UsageError(f"{name} comes from a pack, which holds no solution")
                if shared := set(part.entries) & set(problem.entries):
                    raise UsageError(f"`{min(shared)}` is an entry of both; rename one")
            except UsageError as error:
                problem.refuse([(("builds_on", index), str(error))])
            parts |= {each.base_id: each for each in (*part.parts, part)}
        return list(parts.values())

    @functools.cached_property
    def dependencies(self) -> list[str]:
        """Those of the packs, and of a `harness.toml` that names one of the folders."""
        declared = [name for pack in self.packs for name in pack.dependencies]
        for folder in self.folders:
            files = (each / SETTINGS_FILE for each in (folder, *folder.parents))
            if file := next(filter(_is_ours, files), None):
                settings = read_settings(file)
                named = ((file.parent / name).resolve() for name in settings.problems)
                if folder == file.parent or any(map(folder.is_relative_to, named)):
                    declared += settings.dependencies
        return list(dict.fromkeys(declared))

    @property
    def private(self) -> list[Path]:
        """Folders that no submission may read."""
        packs = [pack.manifest.with_name(CASES) for pack in self.packs]
        return [*packs, *(tree for folder in self.folders for tree in list_reference_trees(folder))]

    def may_import(self, file: Path) -> bool:
        """Whether a submission may use the file: never a reference, or a course's other files."""
        if file.suffix.lower() not in (".py", ".ipynb"):
            return file.suffix != ".secret" and not any(map(file.is_relative_to, self.private))
        trees = (folder for folder in file.parents if folder.name == "reference")
        twins = [file, *(tree.with_name("problems") / file.relative_to(tree) for tree in trees)]
        specs = (twin.with_suffix(suffix) for twin in twins for suffix in (".yaml", ".yml"))
        # Not any YAML will do: `config.py` often lies beside `config.yaml`.
        known = self.files.values()
        return not any(spec in known or SPEC_KEY.search(_read_head(spec)) for spec in specs)

    @functools.cached_property
    def _stamp(self) -> str:
        # A course's references count too: which of them exist decides which one is used.
        files = (path for tree in self.private for path in _find_files(tree, (".py",)))
        references = sorted(str(path) for path in files if path.stem in self.files)
        own = (path for name, path in self.files.items() if path is not self.bundled.get(name))
        contents = [(str(path), _read_head(path)) for path in own]
        return digest([references, stamp_files(map(str, self.bundled.values())), contents])


def list_folders(folders: Folders) -> list[Path]:
    return [Path(folders)] if isinstance(folders, str | os.PathLike) else list(map(Path, folders))


def _index_specs(folders: Iterable[Path]) -> dict[str, Path]:
    files: dict[str, Path] = {}
    for folder in folders:
        if not folder.is_dir():
            raise UsageError(f"{folder} is not a folder of problems")
        for path in _find_specs(folder):
            if (other := files.setdefault(path.stem, path)) != path:
                raise ProblemError(
                    f"two problems have the id `{path.stem}`; rename one of these:\n"
                    f"  {other}\n  {path}"
                )
    return files


def _read_head(path: Path) -> bytes:
    with suppress(OSError), path.open("rb") as file:  # the loader reports what is unreadable
        return file.read(2**20)
    return b""


def _find_specs(folder: Path) -> Iterator[Path]:
    # A course's root may hold other YAML, such as an assignment, beside its `problems`.
    inner = folder / "problems"
    return _find_files(inner if inner.is_dir() else folder, (".yaml", ".yml"))


def _find_files(folder: Path, suffixes: tuple[str, ...]) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if name[0] not in "._")
        if "pyvenv.cfg" in names:
            folders.clear()
        for name in sorted(names):
            if name.lower().endswith(suffixes) and name[0] not in "._":
                yield Path(parent, name)


def _is_ours(path: Path) -> bool:
    """Problems are code, so a file that a stranger left in a folder such as /tmp does not count."""
    if not path.is_file():
        return False
    shared = path.parent.stat().st_mode & stat.S_ISVTX
    return sys.platform == "win32" or not shared or path.lstat().st_uid == os.getuid()


def _read_nearest_settings() -> list[Path]:
    here = Path.cwd()
    for folder in (here, *here.parents):
        if _is_ours(folder / MANIFEST):
            return [folder]
        if _is_ours(path := folder / SETTINGS_FILE):
            return [folder / name for name in read_settings(path).problems]
    return []
