"""The static site."""

from collections.abc import Sequence
from pathlib import Path

from harness.errors import ProblemError
from harness.places import accessing, write_files
from harness.report.problem_view import build_view
from harness.service.grader import Grader
from harness.web.pages import Pages, list_static_files

TITLE = "PyTorch exercises"
OURS = b'<meta name="generator" content="harness">'


def build_site(
    grader: Grader,
    names: Sequence[str],
    out: Path,
    overrides: Path | None = None,
    title: str = TITLE,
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
            views[name] = build_view(catalogue.load(summary.id), grader)
        except ProblemError as error:
            if names:
                raise
            faults.append(str(error))
            del pages.problems[name]
    files = {
        f"problems/{name}.html": pages.render_problem(summary, views[name]).encode()
        for name, summary in pages.problems.items()
    }
    files["index.html"] = pages.render_index().encode()
    for name, file in list_static_files(overrides).items():
        if not name.startswith("editor/"):
            files[f"static/{name}"] = file.read_bytes()
    with accessing("write", out):
        for page in (out / "problems").glob("*.html"):  # so that a withdrawn problem goes
            if OURS in page.read_bytes():
                page.unlink()
        write_files(out, files)
    if faults:
        raise ProblemError("\n".join([*faults, f"The site in {out} lacks the problems above."]))
    return len(views)
