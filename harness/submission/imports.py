"""Follows a file's imports through its tree, to find the files that it needs and its package.

Python is told where imports start, by an install or by the folder that it is run in. A submission
comes with neither, so each import is looked for in the file's own folder, in those around it and
their `src`, and at last anywhere in the tree.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import PurePosixPath

from harness.submission.syntax import PRELOADED, Import
from harness.submission.tree import INIT, PYPROJECT, Tree, get_folder, list_ancestors

MAX_PACKAGE_DEPTH = 32
ASKS_FOR_METADATA = re.compile(rb"metadata|pkg_resources")
DISTRIBUTION = re.compile(r"[\w.-]{1,100}")


class RootIsPackage(Exception):
    """The code takes the tree's root for a package, so that needs a folder around it."""


class Imports:
    """What the file `main` imports, however indirectly. The files `also` are imported after it."""

    def __init__(
        self, tree: Tree, main: str, sources: list[str | bytes], also: Iterable[str] = ()
    ) -> None:
        self.tree = tree
        self.main = main
        self.files: dict[str, bytes] = {}  # by path
        self.roots: list[str] = []  # the folders in which an absolute import was found
        self.package: str | None = None  # the outermost around `main` that an import passes through
        self._near = list_near_roots(main)
        self._pending = [(main, source) for source in sources]
        if main.endswith(f"/{INIT}") or b"__package__" in (tree.read(main) or b""):
            self._enter(get_folder(main))
        self.modules = {path: self._follow_other(path) for path in also}  # their full names
        followed: set[Import] = set()
        while self._pending:
            path, source = self._pending.pop()
            for each in tree.list_imports(source):
                if each.level:
                    self._follow_relative(each, path)
                elif each not in followed:
                    followed.add(each)
                    self._follow_absolute(each)

    @property
    def module(self) -> str:
        """The full name of `main` in its package, or nothing if it can run as a script."""
        if not self.package or not self.main.endswith(".py"):
            return ""
        return name_module(self.main, get_folder(self.package))

    def list_distributions(self) -> dict[str, str]:
        """What an install would have registered, with each one's version."""
        script = self.tree.read(self.main) or b""
        if not any(map(ASKS_FOR_METADATA.search, [script, *self.files.values()])):
            return {}
        import tomllib

        inside = (p.removeprefix(r) for r in self.roots for p in self.files if p.startswith(r))
        names = [path.partition("/")[0] for path in inside if "/" in path]
        names.append(PurePosixPath(self.main).parent.name)
        version = "0"
        projects = (self.tree.read(folder + PYPROJECT) for folder in list_ancestors(self.main))
        with suppress(ValueError, LookupError, TypeError, RecursionError):
            project = tomllib.loads(next(filter(None, projects), b"").decode("utf-8-sig"))[
                "project"
            ]
            names.append(str(project["name"]))
            version = str(project["version"])
        return dict.fromkeys(filter(DISTRIBUTION.fullmatch, names), version)

    def _follow_other(self, path: str) -> str:
        other = Imports(self.tree, path, [self.tree.read(path) or b""])
        root = get_folder(other.package or path)
        self.roots += [
            each for each in dict.fromkeys([root, *other.roots]) if each not in self.roots
        ]
        if other.package:
            self._enter(other.package)
        self._add([path, *other.files])
        return name_module(path, root)

    def _follow_relative(self, wanted: Import, importer: str) -> None:
        if not (folders := list_ancestors(importer)[wanted.level - 1 : -1]):
            raise RootIsPackage
        self._enter(folders[0])
        self._add(find_chain(self.tree, folders[0], wanted.parts))

    def _follow_absolute(self, wanted: Import) -> None:
        top = wanted.parts[0]
        if top in PRELOADED or not (self.tree.may_hold(top) or top == self.tree.name):
            return
        found = {root: find_chain(self.tree, root, wanted.parts) for root in self._near}
        if not any(found.values()):
            if top == self.tree.name and find_chain(
                self.tree, "", wanted.parts[1:] or ("__init__",)
            ):
                raise RootIsPackage
            found = {root: find_chain(self.tree, root, wanted.parts) for root in self._find(top)}
        # As in Python, a module or a regular package comes before the parts of a namespace package.
        regular = [root for root in found if find_chain(self.tree, root, (top,))]
        for root in regular[:1] or [root for root in found if found[root]]:
            self.roots += [root] * (root not in self.roots)
            if self.main.startswith(f"{root}{top}/"):
                self._enter(f"{root}{top}/")
            self._add(found[root])

    def _find(self, top: str) -> list[str]:
        """The nearest folder, anywhere in the tree, that holds a package or a module so named."""
        ends = (f"/{top}/{INIT}", f"/{top}.py")
        roots = {p[: 1 - len(end)] for p in self.tree.paths for end in ends if p.endswith(end)}
        return sort_by_nearness((r for r in roots if not self.tree.has(r + INIT)), self.main)[:1]

    def _enter(self, package: str) -> None:
        """An import passes through this package. If `main` lies in it, it is a part of it."""
        if not package:
            raise RootIsPackage
        if self.main.startswith(package) and len(package) < len(self.package or self.main):
            self.package = package
            around = (each for each in list_ancestors(self.main) if each.startswith(package))
            self._add(folder + INIT for folder in around)
        self._add([package + INIT])

    def _add(self, paths: Iterable[str]) -> None:
        for path in paths:
            if path not in self.files and (content := self.tree.read(path)) is not None:
                self.files[path] = content
                self._pending.append((path, content))


def list_near_roots(main: str) -> list[str]:
    return [root for folder in list_ancestors(main) for root in (folder, f"{folder}src/")]


def find_chain(tree: Tree, root: str, parts: tuple[str, ...]) -> list[str]:
    """The files that importing `a.b.c` runs, starting from this folder."""
    stems = ("/".join(parts[:n]) for n in range(1, min(len(parts), MAX_PACKAGE_DEPTH) + 1))
    paths = (f"{root}{stem}{end}" for stem in stems for end in (".py", f"/{INIT}"))
    return list(filter(tree.has, paths))


def name_module(path: str, root: str) -> str:
    stem = path.removeprefix(root).removesuffix(".py").removesuffix("/__init__")
    return stem.replace("/", ".")


def sort_by_nearness(paths: Iterable[str], other: str) -> list[str]:
    """Those that share the most folders with `other` come first."""
    ancestors = list_ancestors(other)
    return sorted(paths, key=lambda p: ([p.startswith(a) for a in ancestors].index(True), p))
