"""Times packages, data files, follow-through credit and processes, each beside its plain case.

    python benchmarks/projects.py

Each figure is the median of paired grades through `harness.Grader`, with the bank in memory.
"""

import statistics
import tempfile
from pathlib import Path

from timing import seconds

from harness import Grader
from harness.places import write_files
from harness.spec.reference import extract_solution

REPEATS = 15
FILLER = "".join(f"def helper_{n}(x):\n    return x + {n}\n\n\n" for n in range(50))
SPEC = """
title: Size
statement: Size.
returns: Size.
signature: {}()
groups: {{all: {{cases: 1}}}}
"""
SIZE = "import os\ndef {}(): return os.path.exists('mnist.bin')"


def write(folder: Path, files: dict[str, str]) -> Path:
    write_files(folder, {name: text.encode() for name, text in files.items()})
    return folder


def make_package(folder: Path, answer: str, others: int) -> Path:
    files = {f"src/lab/other_{n}.py": f"from .util import *\n{FILLER}# {n}" for n in range(others)}
    files["src/lab/__init__.py"] = "from importlib.metadata import version\nversion('lab')"
    files["src/lab/util.py"] = FILLER
    files["src/lab/layers.py"] = f"from .util import helper_0\n{answer}"
    files["tests/test_layers.py"] = "from lab.layers import affine_forward"
    return write(folder, files)


def compare(grader: Grader, what: str, *pairs: tuple[str | Path, str]) -> None:
    """The second grade's time over the first's. Both must pass."""

    def grade(code: str | Path, problem: str) -> None:
        assert grader.grade(code, problem).passed

    times = [[seconds(lambda p=p: grade(*p)) for p in pairs] for _ in range(1 + REPEATS)][1:]
    ratio = statistics.median(second / first for first, second in times)
    print(f"| {what} | {ratio:.2f} | {1000 * statistics.median(t[1] for t in times):.0f} ms |")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        course = {f"problems/{entry}.py": SIZE.format(entry) for entry in ("bare", "data", "forks")}
        course["problems/bare.yaml"] = SPEC.format("bare")
        course["problems/data.yaml"] = SPEC.format("data") + "data: [mnist.bin]"
        course["problems/forks.yaml"] = SPEC.format("forks") + "limits: {processes: 4}"
        folder = write(Path(name), course | {"problems/mnist.bin": "x" * 55_000_000})
        with Grader(folder / "problems") as grader:
            solve = {n: extract_solution(grader.catalogue.load(n)) for n in grader.catalogue.files}
            layer, loss, net = solve["affine-layer"], solve["softmax-loss"], solve["two-layer-net"]
            net = net[net.index("def network_loss") :]
            print("| a grade | beside its plain case | time |\n|---|---|---|")
            for others in (5, 100):
                package = make_package(folder / f"package-{others}", layer, others)
                pairs = (layer, "affine-layer"), (package, "affine-layer")
                compare(grader, f"a package of {others + 4} files, beside one file", *pairs)
            bare = SIZE.format("bare"), "bare"
            compare(grader, "55 MB of data, beside none", bare, (SIZE.format("data"), "data"))
            compare(grader, "processes allowed, beside none", bare, (SIZE.format("forks"), "forks"))
            wrong = layer.replace("axis=0)", "axis=0) / 2")
            pairs = ((part + loss + net, "two-layer-net") for part in (layer, wrong))
            compare(grader, "`two-layer-net` with follow-through, beside right parts", *pairs)


if __name__ == "__main__":
    main()
