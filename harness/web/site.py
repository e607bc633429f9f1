"""The static site."""

from collections.abc import Sequence
from pathlib import Path

from harness.report.markdown import to_html
from harness.spec.catalogue import Catalogue


def build_site(
    catalogue: Catalogue, names: Sequence[str], out: Path, overrides: Path | None = None
) -> None:
    """Write a page for each named problem or variant."""
    out.mkdir(parents=True, exist_ok=True)
    for problem in map(catalogue.load, names):
        (out / f"{problem.base_id}.html").write_text(to_html(problem.spec.statement), "utf-8")
