"""Writes a learner's pack: starters and frozen cases, and nothing that gives an answer away."""

import itertools
import re
import shutil
from collections.abc import Collection, Iterator
from contextlib import closing
from pathlib import Path

import msgspec
from msgspec.structs import replace

from harness.authoring.distribution import list_install_commands, name_wheel
from harness.errors import UsageError
from harness.oracle.bank import Bank, BankCase
from harness.oracle.bank_builder import derive_written_cases, format_output
from harness.packs.frozen_bank import freeze
from harness.packs.manifest import CASES, FILES, MANIFEST, Packed, checksum, format_manifest
from harness.packs.versions import choose_version
from harness.places import accessing, bundled, write_files
from harness.report.starter import (
    STARTERS,
    list_files_to_fill_in,
    list_handed_out,
    make_starter,
    name_project_folder,
)
from harness.report.templates import render_template
from harness.service.grader import Grader
from harness.service.problem_grader import ProblemGrader
from harness.spec.model import Group, Spec
from harness.spec.problem import Problem

SEED = -1  # not a grade's default, so that a pack never holds the official run's answers
MAX_ELEMENTS = 100_000  # for a problem, which keeps its file near a megabyte
FEWEST = 3  # each group keeps this many cases, whatever their size
UNEDITED = ".starters"  # their checksums, so that exporting again overwrites nobody's work


def export_pack(service: Grader, names: list[str], out: Path) -> list[str]:
    """Returns notices for the instructor. An earlier pack in `out` is replaced."""
    if foreign := _list_foreign(out):
        raise UsageError(
            f"{out} holds other files, which learners would get or which would be lost "
            f"({', '.join(foreign[:5])}); remove them, or name a new folder"
        )
    loaded = map(service.catalogue.load, names)
    problems = list({problem.id: problem for problem in loaded}.values())
    if not all(problem.reference_file for problem in problems):
        raise UsageError("a pack has no references to export from; run this in the course's folder")
    bases = [problem.base_id for problem in problems]
    files: dict[str, bytes] = {}
    packed: list[Packed] = []
    stems: list[str] = []
    starters: dict[str, set[str]] = {}  # for a folder, the files in it to fill in
    version = 1
    for problem in problems:
        name = problem.base_id if bases.count(problem.base_id) == 1 else problem.id
        stem = _make_unique(re.sub(r"\W", "_", name), stems)
        with closing(service.load(problem.id, SEED)) as grader:
            spec, bank = _make_public_spec(grader, bases), _select_public(grader.bank)
        cases, version = freeze(bank), max(version, choose_version(spec, bank))
        file, digest = f"{stem}.msgpack", checksum(cases)
        files[f"{CASES}/{file}"] = cases
        stems.append(stem)
        starter = _add_starter(files, problem, stem)
        starters.setdefault(starter, set()).update(list_files_to_fill_in(problem))
        data, tree = _add_files(files, problem.data), _add_files(files, problem.tree)
        packed.append(
            Packed(problem.id, problem.track, problem.variant, spec, file, digest, data, tree)
        )
    dependencies = service.catalogue.dependencies
    install = list_install_commands(f"pages/{name_wheel(with_problems=False)}", dependencies)
    values = {"starters": starters, "install": install}
    files["README.md"] = render_template("pack.md.jinja", **values).encode()
    sums = [checksum(content) for name, content in files.items() if name.startswith(STARTERS)]
    files[UNEDITED] = "\n".join(map(str, sums)).encode()
    _write(out, {MANIFEST: format_manifest(packed, version, dependencies).encode()} | files)
    return list(_list_notices(problems))


def _add_starter(files: dict[str, bytes], problem: Problem, stem: str) -> str:
    """Returns the file or the folder that a learner grades. Problems may share a folder."""
    folder = name_project_folder(problem, in_pack=True) or STARTERS
    for name, path in list_handed_out(problem).items():
        if files.setdefault(f"{folder}/{name}", content := path.read_bytes()) != content:
            raise UsageError(f"two problems have different files for {folder}/{name}; rename one")
    if problem.spec.project:
        return folder
    files[f"{folder}/{stem}.py"] = make_starter(problem).encode()
    return f"{folder}/{stem}.py"


def _add_files(files: dict[str, bytes], paths: dict[str, str]) -> dict[str, str]:
    """The grader's own copies, which a learner does not edit. Returns their checksums."""
    contents = {name: Path(path).read_bytes() for name, path in paths.items()}
    checksums = {name: checksum(content) for name, content in contents.items()}
    files |= {f"{FILES}/{checksums[name]}": content for name, content in contents.items()}
    return checksums


def _list_foreign(out: Path) -> list[str]:
    """What the folder holds beyond an untouched pack."""
    is_pack = (out / MANIFEST).is_file()
    own = {MANIFEST, "README.md", CASES, FILES, STARTERS, "pages", UNEDITED} if is_pack else set()
    sums = (out / UNEDITED).read_text().split() if (out / UNEDITED).is_file() else []
    starters = (file for file in (out / STARTERS).rglob("*") if is_pack and file.is_file())
    edited = [file for file in starters if str(checksum(file.read_bytes())) not in sums]
    others = [path for path in out.glob("*") if path.name not in own]
    return sorted(str(path.relative_to(out)) for path in (*others, *edited))


def _make_unique(stem: str, taken: Collection[str]) -> str:
    stems = itertools.chain([stem], (f"{stem}_{number}" for number in itertools.count(2)))
    return next(stem for stem in stems if stem not in taken)


def _make_public_spec(grader: ProblemGrader, ids: list[str]) -> Spec:
    """Copies only the keys that a page shows, so that a key added later stays private."""
    spec = grader.problem.spec
    bank_cases = derive_written_cases(grader.problem, "examples", grader.oracle)
    shown = """
        title difficulty tags order statement signature kind methods keywords sizes constraints
        returns setup steps changes forbids tolerance hints limits builds_on
        arrays language compare project provided data
    """
    public = Spec(
        **{key: getattr(spec, key) for key in shown.split()},
        # A pack lacks the earlier parts that a starter is made from.
        starter=make_starter(grader.problem).partition("\n")[2] if spec.builds_on else spec.starter,
        requires=[name for name in spec.requires if name in ids],
        groups={name: g for name, g in spec.groups.items() if not g.hidden} or {"values": Group()},
        examples=[
            replace(example, output=format_output(bank_case))
            for example, bank_case in zip(spec.examples, bank_cases, strict=True)
        ],
    )
    # Leave out the inputs that only hidden groups use.
    while True:
        words = set(re.findall(r"\w+", msgspec.json.encode(public).decode().replace(r"\n", " ")))
        used = {name: domain for name, domain in spec.arguments.items() if name in words}
        if used == public.arguments:
            return public
        public = replace(public, arguments=used)


def _select_public(bank: Bank) -> Bank:
    """The smaller cases of each group that can be judged without the reference file."""
    groups: dict[str, list[BankCase]] = {}
    for bank_case in bank.cases:
        private = bank.groups[bank_case.group].hidden or bank_case.group == "regressions"
        if not private and (bank_case.targets or not bank_case.check):
            groups.setdefault(bank_case.credited_to, []).append(bank_case)
    kept = groups.get("examples", [])[:]
    for bank_cases in (bank_cases for name, bank_cases in groups.items() if name != "examples"):
        totals = itertools.accumulate(bank_case.size for bank_case in bank_cases)
        fitting = sum(total <= MAX_ELEMENTS / len(groups) for total in totals)
        count = max(FEWEST, min(fitting, 3 * len(bank_cases) // 4))
        kept += bank_cases if bank_cases[0].is_efficiency else bank_cases[:count]  # in pairs
    infos = {name: info for name, info in bank.groups.items() if name in groups}
    return Bank(sorted(kept, key=lambda bank_case: bank_case.size), infos)


def _write(out: Path, files: dict[str, bytes]) -> None:
    with accessing("write", out):
        for folder in filter(
            Path.exists, (out / CASES, out / FILES, out / STARTERS, out / "pages")
        ):
            shutil.rmtree(folder)
        write_files(out, files)


def _list_notices(problems: list[Problem]) -> Iterator[str]:
    public = [p.id for p in problems if Path(p.reference_file).is_relative_to(bundled("reference"))]
    if public:
        yield (
            "These use a bundled reference, which is public and comes with every install: "
            f"{', '.join(public)}."
        )
    for problem in problems:
        groups = problem.spec.groups.items()
        shown = {f"`{name}`": group for name, group in groups if not group.hidden}
        if practised := [name for name, group in shown.items() if group.targets]:
            yield (
                f"{problem.id}: the pack holds what the targets of {', '.join(practised)} are "
                "measured against. To keep that secret, make a group `hidden`."
            )
        if checked := [name for name, group in shown.items() if group.check and not group.targets]:
            yield (
                f"{problem.id}: the pack leaves out {', '.join(checked)}, since a check is code "
                "of the reference file."
            )
