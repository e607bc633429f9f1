"""This copy of the harness, in a form that a learner can install.

It is on no package index, so a site, a pack or a notebook brings it along.
"""

import base64
import functools
import hashlib
import io
import re
import zipfile
from collections.abc import Iterable, Mapping
from importlib.metadata import distribution

from harness.places import PACKAGE, bundled

NAME = "harness-grader"
WITHOUT_PROBLEMS = "+packs"  # ends the version of a copy that grades only packs
WHEEL = "Wheel-Version: 1.0\nGenerator: harness\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
CPU_TORCH = "pip install torch --index-url https://download.pytorch.org/whl/cpu"
POSIX = ["python3 -m venv .venv", "source .venv/bin/activate"]
# On Linux alone, the torch that pip finds by default brings several GB of CUDA.
PREPARATIONS = {
    "Windows, in Command Prompt": ["python -m venv .venv", r".venv\Scripts\activate"],
    "macOS": POSIX,
    "Linux": [*POSIX, CPU_TORCH],
}


def list_install_commands(wheel: str, dependencies: Iterable[str]) -> dict[str, list[str]]:
    """For each system. `wheel` is its path, and `dependencies` are a course's."""
    install = " ".join(["pip install", wheel, *map(quote, dependencies)])
    return {system: [*commands, install] for system, commands in PREPARATIONS.items()}


def quote(word: str) -> str:
    """An id or a requirement, as one word in the shell of any system."""
    return word if re.fullmatch(r"[\w./-]+", word) else '"' + word.replace('"', "'") + '"'


def list_requirements() -> list[str]:
    return [each for each in distribution(NAME).requires or [] if "extra ==" not in each]


def read_package_files(with_problems: bool = True) -> dict[str, bytes]:
    """Laid out as in a wheel: under `harness/`, with the data inside the package."""
    left_out = () if with_problems else ("harness/problems/", "harness/reference/")
    trees = {"": PACKAGE} | {f"{n}/": bundled(n) for n in ("problems", "reference", "templates")}
    files = {f"{folder}.keep": b"" for folder in left_out}
    for prefix, tree in trees.items():
        for path in sorted(tree.rglob("*")):
            name = f"harness/{prefix}{path.relative_to(tree).as_posix()}"
            if path.is_file() and "__pycache__" not in name and not name.startswith(left_out):
                files[name] = path.read_bytes()
    return files


def name_wheel(with_problems: bool) -> str:
    return f"{_name_release(with_problems)}-py3-none-any.whl"


@functools.cache
def build_wheel(with_problems: bool) -> bytes:
    """Made from the installed files, since the source tree and its build tool may be absent."""
    installed, release = distribution(NAME), _name_release(with_problems)
    version = f"Version: {release.partition('-')[2]}"
    about = {
        "METADATA": re.sub(
            "(?m)^Version: .*", version, installed.read_text("METADATA") or "", count=1
        ),
        "entry_points.txt": installed.read_text("entry_points.txt") or "",
        "WHEEL": WHEEL,
    }
    files = read_package_files(with_problems)
    files |= {f"{release}.dist-info/{name}": text.encode() for name, text in about.items()}
    record = f"{release}.dist-info/RECORD"
    lines = [f"{name},sha256={_hash(content)},{len(content)}\n" for name, content in files.items()]
    return zip_files(files | {record: "".join([*lines, f"{record},,\n"]).encode()})


def zip_files(files: Mapping[str, bytes], compression: int = zipfile.ZIP_DEFLATED) -> bytes:
    """The same files always give the same bytes."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o100644 << 16
            archive.writestr(member, content, compression)
    return buffer.getvalue()


def _name_release(with_problems: bool) -> str:
    version = distribution(NAME).version.removesuffix(WITHOUT_PROBLEMS)
    return f"{NAME.replace('-', '_')}-{version}{'' if with_problems else WITHOUT_PROBLEMS}"


def _hash(content: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
