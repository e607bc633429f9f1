"""Checks the packages that a course declares against those that a submission could import."""

import json
from collections.abc import Iterator
from importlib import metadata

from packaging.requirements import InvalidRequirement, Requirement

from harness.catalogue import Catalogue
from harness.errors import UsageError
from harness.spec.course import SETTINGS_FILE


def list_requirements(catalogue: Catalogue) -> list[Requirement]:
    try:
        return list(map(Requirement, catalogue.dependencies))
    except InvalidRequirement as error:
        raise UsageError(
            f"a dependency in {SETTINGS_FILE} is not as pip takes it: {error}"
        ) from None


def find_unmet(catalogue: Catalogue) -> Iterator[tuple[Requirement, str]]:
    """Each dependency that this machine lacks, with what it has instead."""
    for wanted in list_requirements(catalogue):
        if wanted.marker and not wanted.marker.evaluate():
            continue
        try:
            found = metadata.distribution(wanted.name)
        except metadata.PackageNotFoundError:
            yield wanted, "it is not installed"
            continue
        origin = json.loads(found.read_text("direct_url.json") or "{}")
        if not wanted.specifier.contains(found.version, prereleases=True):
            yield wanted, f"version {found.version} is installed"
        elif origin.get("dir_info", {}).get("editable"):
            yield wanted, "it is an editable install, which a confined submission cannot read"


def require_dependencies(catalogue: Catalogue, machine: str = "this machine") -> None:
    if unmet := list(find_unmet(catalogue)):
        lines = "".join(f"\n  {wanted}: {why}" for wanted, why in unmet)
        raise UsageError(f"{machine} lacks packages that the course declares; install them:{lines}")
