"""Lays a student's files over the tree that a course handed out.

The course's provided files come first, then the student's, and then the rest of the starter. A
student may hand in the whole tree, inside any folders, or only the files that they edited.
"""

from msgspec import Struct

from harness.submission.assembling import Needs
from harness.submission.reading import CandidateFile, read_candidate
from harness.submission.tree import INIT, Tree, get_folder, list_ancestors


class StarterTree(Struct, frozen=True):
    files: Tree
    provided: frozenset[str]  # these replace the student's copies
    places: dict[str, str]  # the path of each entry whose module the spec names

    def place(self, candidate: CandidateFile, own: Tree, needs: Needs) -> CandidateFile:
        """A file of the student's `own` tree, read again in its place."""
        base, place = self._locate(own, candidate.file)
        is_moved = base + place != candidate.file
        folders = {get_folder(path) for path in (*self.files.paths, place)}

        def read_own(inside: str) -> bytes | None:
            """Of an upload without folders, `layers.py` serves as `cs231n/layers.py`."""
            if inside == place:
                return own.read(candidate.file)
            cuts = [""]
            if is_moved and get_folder(inside) in folders:
                cuts = [place.removesuffix(candidate.file.removeprefix(base))]
                cuts = cuts if inside.endswith(INIT) else list_ancestors(inside)[::-1]
            found = (
                own.read(base + inside.removeprefix(cut)) for cut in cuts if inside.startswith(cut)
            )
            return next((content for content in found if content is not None), None)

        def read(path: str) -> bytes | None:
            if not path.startswith(base):
                return own.read(path)
            inside = path.removeprefix(base)
            content = None if inside in self.provided else read_own(inside)
            return self.files.read(inside) if content is None else content

        paths = list(dict.fromkeys([*own.paths, *(base + path for path in self.files.paths)]))
        tree = Tree(read, [*paths, base + place], own.is_listed, own.name, own.imports)
        absent = self.places.keys() - set(candidate.contents.names)
        named = {name: base + path for name, path in self.places.items() if name in absent}
        entries = dict(needs.entries) | {
            n: path for n, path in named.items() if path != base + place and tree.has(path)
        }
        return read_candidate(
            base + place, tree, Needs(entries, needs.steps), workdir=base, label=candidate.file
        )

    def _locate(self, own: Tree, file: str) -> tuple[str, str]:
        """The student's folder that stands for the starter's root, and the file's path in that."""
        known = [*self.files.paths, *self.places.values()]
        bases, nested = list_ancestors(file)[::-1], [path for path in known if "/" in path]
        if base := [each for each in bases if file.removeprefix(each) in known][:1]:
            return base[0], file.removeprefix(base[0])
        overlap = {each: sum(own.has(each + path) for path in nested) for each in bases}
        if overlap[best := max(bases, key=overlap.__getitem__)]:
            return best, file.removeprefix(best)
        for each in bases:
            ending = f"/{file.removeprefix(each)}"
            if len(places := {path for path in known if path.endswith(ending)}) == 1:
                return each, places.pop()
        name = file.removeprefix(bases[-1])
        return bases[-1], next(iter(self.places.values()), name) if name.endswith(".py") else name
