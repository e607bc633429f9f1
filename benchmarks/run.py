"""Times every interface, as a multiple of T. Run it on an idle machine.

python benchmarks/run.py [ID …] [--only grade,others,batch,validate] [--peers PYTHON]
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import urllib.request
from collections import defaultdict
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path

import peers
import psutil
from timing import FLAGSHIP, HARNESS, command, import_torch, row, seconds
from verdicts import FOLDER, solutions

from harness.catalogue import Catalogue
from harness.places import bundled

# For the flagship, the median problem and the slowest.
GOALS = {
    "nothing cached": (2.5, 2.5, 6),
    "no resident, bank cached": (1, 1, None),
    "resident, passing": (0.15, 0.25, 1),
    "resident, passing, searched": (None, 0.5, None),
    "resident, failing": (None, 0.5, None),
}


def write_answers(problem: str) -> None:
    """Solutions that no problem was tuned on."""
    for right, file in ((True, "right.py"), (False, "wrong.py")):
        Path(file).write_text(next(s.code for s in solutions([problem]) if s.right == right))


def grades(problems: list[str]) -> None:
    ratios: dict[str, dict[str, float]] = defaultdict(dict)
    for problem in problems:
        write_answers(problem)
        unit = import_torch()  # beside each problem, since a machine's speed drifts
        right, wrong = (
            [HARNESS, "grade", f, "--problem", problem] for f in ("right.py", "wrong.py")
        )
        alone = command(*right, HARNESS_RESIDENT=0, HARNESS_CACHE="alone")
        times = {"nothing cached": seconds(alone), "no resident, bank cached": seconds(alone)}
        shutil.copytree("alone/banks", "cache/banks", dirs_exist_ok=True)
        shutil.rmtree("alone")
        command(*right)()
        times["resident, passing"] = seconds(command(*right), 3)
        for each in solutions([problem], FOLDER.with_name("rare-paths") / "d"):
            if each.right:  # it is full of fast paths and assertions
                Path("right.py").write_text(each.code)
                times["resident, passing, searched"] = seconds(command(*right))
        times["resident, failing"] = seconds(command(*wrong, status=1))
        for kind, time in times.items():
            ratios[kind][problem] = time / unit
        print(problem, *(f"{time / unit:.2f}" for time in times.values()), file=sys.stderr)
    for kind, goals in GOALS.items():
        each = ratios[kind]
        slowest = max(each, key=lambda problem: each[problem])
        if FLAGSHIP in each:
            row(f"`grade`, {kind}: the flagship", each[FLAGSHIP], goals[0])
        row(f"`grade`, {kind}: the median problem", statistics.median(each.values()), goals[1])
        row(f"`grade`, {kind}: the slowest, {slowest}", each[slowest], goals[2])


@contextmanager
def running(*words: str) -> Iterator[Iterator[str]]:
    with subprocess.Popen(
        [HARNESS, *words], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as process:
        assert process.stdout
        try:
            yield iter(process.stdout)
        finally:
            process.terminate()


def others() -> None:
    write_answers(FLAGSHIP)
    code, unit = Path("right.py").read_text(), import_torch(5)

    def timed(what: str, action: peers.Action, goal: float | None = None) -> None:
        action()
        row(what, seconds(action, 5) / unit, goal)

    Path("right.ipynb").write_text(peers.notebook("%matplotlib inline", code))
    timed("`grade`, resident, a notebook", command(HARNESS, "grade", "right.ipynb"))
    timed("`pytest --harness`", command(sys.executable, "-m", "pytest", "--harness", "right.py"))

    import harness

    scope: dict[str, peers.Action] = {}
    exec(code, scope)
    timed("`harness.check`", peers.quiet(lambda: harness.check(scope["timestep_embedding"])))

    with running("grade", "--watch", "--json", "right.py") as results:
        next(results)

        def save() -> None:
            Path("right.py").write_text(f"{code}# {os.urandom(4).hex()}\n")
            assert json.loads(next(results))["results"][0]["verdict"] == "pass"

        timed("`grade --watch`, from a save", save, 0.15)

    shutil.copy("right.py", "timestep_embedding.py")
    with running("serve", "--port", "0", "--no-browser") as lines:
        address = next(lines).split()[1]
        origin = {"Origin": "/".join(address.split("/")[:3])}
        request = urllib.request.Request(f"{address}api/{FLAGSHIP}/grade", b"", origin)
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

        def click() -> None:
            assert json.load(opener.open(request))["result"]["verdict"] == "pass"

        timed("`serve`, from a click", click, 0.15)

    Path("many").mkdir()
    for number in range(600 - len(Catalogue().files)):
        shutil.copy(bundled("problems") / "positional" / f"{FLAGSHIP}.yaml", f"many/p{number}.yaml")
    timed("`--help`", command(HARNESS, "--help"), 0.15)
    for count, more in (("the bundled", []), ("600", ["--problems", "many"])):
        timed(f"`list`, {count} problems", command(HARNESS, "list", *more), 0.15)
        timed(f"`show`, {count} problems", command(HARNESS, "show", FLAGSHIP, *more), 0.15)
    timed("`site`, all problems, cached", command(HARNESS, "site", "--out", "site"), 3)
    home = str(Path("cache/residents").resolve())
    for process in psutil.process_iter(["cwd", "memory_info"]):
        if process.info["cwd"] == home:
            kind = "command" if "command_server" in " ".join(process.cmdline()) else "fork"
            size = process.info["memory_info"].rss / 2**20
            print(f"| the idle {kind} server, or a fork of it | {size:.0f} MB | 400 MB |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "problems", nargs="*", default=[*dict.fromkeys(s.problem for s in solutions([]))]
    )
    parser.add_argument("--only", default="grade,others,batch,validate")
    parser.add_argument("--peers", help="a Python that has torch-judge and otter-grader")
    options = parser.parse_args()
    parts = options.only.split(",")
    other_python = options.peers and os.path.abspath(options.peers)
    here = Path(__file__).resolve().parent
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ.update(HARNESS_RESIDENT="1", HARNESS_CACHE=f"{folder}/cache")
        os.environ.update(HARNESS_PROGRESS=f"{folder}/progress")
        print(f"T = {import_torch(5):.2f} s\n\n| whole command | time | goal |\n|---|---|---|")
        try:
            if "grade" in parts:
                grades(options.problems)
            if "others" in parts:
                others()
            if "validate" in parts:
                validate = command(HARNESS, "validate", "--problem", FLAGSHIP)
                row("`validate`, the flagship and its variants", seconds(validate) / import_torch())
            if "batch" in parts:
                subprocess.run([sys.executable, here / "batch.py", "1000"], check=True)
            if other_python:
                peers.compare(other_python)
        finally:
            command(HARNESS, "stop")()


if __name__ == "__main__":
    main()
