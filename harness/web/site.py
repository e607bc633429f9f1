"""The static site."""

from collections.abc import Sequence
from pathlib import Path

from harness.authoring.distribution import build_wheel, list_install_commands, name_wheel, zip_files
from harness.authoring.pack_bundle import bundle_pack
from harness.authoring.pack_export import SEED
from harness.errors import ProblemError
from harness.places import accessing, write_files
from harness.report.problem_view import build_view
from harness.service.grader import Grader
from harness.spec.problem import Problem
from harness.web.pages import Pages, Setup, list_static_files

ARCHIVE = "harness-problems.zip"
OURS = b'<meta name="generator" content="harness">'


def build_site(
    grader: Grader,
    names: Sequence[str],
    out: Path,
    overrides: Path | None = None,
    title: str = "",
    in_pack: bool = False,
) -> int:
    """Write a page for each named problem or variant, or for all, and count them.

    Without names, a faulty problem is left out, and raises ProblemError once the rest are written.
    """
    catalogue = grader.catalogue
    pages = Pages(catalogue, names, overrides, title)
    faults = [] if names else list(catalogue.survey.broken.values())
    views = {}
    for name, summary in list(pages.problems.items()):
        try:
            problem = pages.load(summary.id)
            if problem.folder and not in_pack:
                _ = grader.load(problem.id, SEED).bank  # its pack will need this
            views[name] = build_view(problem, grader)
        except ProblemError as error:
            if names:
                raise
            faults.append(str(error))
            del pages.problems[name]
    pages.setup, files = _prepare_setup(grader, [view.problem for view in views.values()], in_pack)
    for name, summary in pages.problems.items():
        files[f"problems/{name}.html"] = pages.render_problem(summary, views[name]).encode()
    files["start.html"] = pages.render("start.html", root="").encode()
    files["index.html"] = pages.render_index().encode()
    for name, file in list_static_files(overrides).items():
        if not name.startswith("editor/"):
            files[f"static/{name}"] = file.read_bytes()
    with accessing("write", out):
        for page in (out / "problems").glob("*.html"):  # so that a withdrawn problem goes
            if OURS in page.read_bytes():
                page.unlink()
        for download in (ARCHIVE, *map(name_wheel, (True, False))):
            (out / download).unlink(missing_ok=True)
        write_files(out, files)
    if faults:
        raise ProblemError("\n".join([*faults, f"The site in {out} lacks the problems above."]))
    return len(views)


def _prepare_setup(
    grader: Grader, problems: list[Problem], in_pack: bool
) -> tuple[Setup, dict[str, bytes]]:
    """What a learner is told, and the files to download.

    The bundled problems and their references come with the grader only if a learner needs them.
    """
    own = [problem.id for problem in problems if problem.folder]
    with_problems = not in_pack and len(own) < len(problems)
    wheel, archive = name_wheel(with_problems), ARCHIVE if own and not in_pack else None
    files = {wheel: build_wheel(with_problems)}
    path = f"pages/{wheel}" if in_pack else wheel
    commands = list_install_commands(path, grader.catalogue.dependencies)
    if archive:
        files[archive] = zip_files(bundle_pack(grader, own))
        for each in commands.values():
            each.append(f"python -m zipfile -e {archive} .")
    return Setup(in_pack, wheel, archive, commands), files
