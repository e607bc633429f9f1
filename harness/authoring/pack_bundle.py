"""A course's problems as the files of one pack, for a site or a notebook to carry."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from harness.authoring.pack_export import export_pack
from harness.packs.manifest import CASES, FILES, MANIFEST, PACK_VERSION, Pack, format_manifest
from harness.service.grader import Grader


def bundle_pack(grader: Grader, names: Sequence[str]) -> dict[str, bytes]:
    """All that grading needs, by path. A problem that is in a pack already is copied from there."""
    catalogue = grader.catalogue
    with tempfile.TemporaryDirectory(prefix="harness-") as folder:
        found = list(filter(None, map(catalogue.packed, names)))
        if own := [name for name in names if not catalogue.packed(name)]:
            export_pack(grader, own, Path(folder))
            exported = Pack(Path(folder))
            found += [(exported, packed) for packed in exported.problems]
        files = {}
        for pack, packed in found:
            files[f"{CASES}/{packed.cases}"] = pack.cases(packed)
            for checksum in (packed.data | packed.tree).values():
                files[f"{FILES}/{checksum}"] = (
                    pack.manifest.with_name(FILES) / checksum
                ).read_bytes()
    manifest = format_manifest([each for _, each in found], PACK_VERSION, catalogue.dependencies)
    return files | {MANIFEST: manifest.encode()}
