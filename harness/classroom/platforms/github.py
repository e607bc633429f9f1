"""GitHub Classroom: a folder of clones, each named `<assignment>-<username or team>`."""

from collections import Counter

from harness.classroom.students import Clues, Download, Members, Student, Upload, squeeze_name

CLONES = "-submissions"  # `gh classroom clone student-repos` makes `<assignment>-submissions/`


def fits(members: Members, clues: Clues) -> bool:
    return bool(_find_prefix(members, clues))


def read(members: Members, clues: Clues) -> Download:
    prefix = _find_prefix(members, clues)
    found: dict[str, Upload] = {}
    strays = []
    for path, member in members.items():
        clone, _, file = path.partition("/")
        if file and clone.startswith(prefix):
            login = clone.removeprefix(prefix)
            student = Student(login, login, account=f"github {login.lower()}")
            found.setdefault(clone, Upload(clone, [student])).files[file] = member
        else:
            strays.append(path)
    return Download(list(found.values()), strays)


def _find_prefix(members: Members, clues: Clues) -> str:
    """`<assignment>-`. Both parts of a name may hold hyphens, so the name alone does not tell."""
    clones = {path.partition("/")[0] for path in members if "/" in path}
    named = f"{clues.folder.removesuffix(CLONES)}-"
    if clues.folder.endswith(CLONES) and any(clone.startswith(named) for clone in clones):
        return named
    votes = Counter(
        clone[: at + 1]
        for clone in sorted(clones)
        if squeeze_name(clone) not in clues.logins
        for at, letter in enumerate(clone)
        if letter == "-" and squeeze_name(clone[at:]) in clues.logins
    )
    for prefix, count in votes.most_common(1):
        if count > len(clones) / 2 or clues.told:
            return prefix
    if not (clues.told and clones):
        return ""
    prefixes = (min(clones)[: at + 1] for at, letter in enumerate(min(clones)) if letter == "-")
    return max((p for p in prefixes if all(c.startswith(p) for c in clones)), key=len, default="")
