"""Times this checkout side by side with another one, which has a `.venv` of its own.

    python benchmarks/versus.py OTHER [ID …] [--only batch,resident,alone,many,memory] [--size N]

Run it on an idle machine. The goals are those set against commit ccd768d. Each problem's own
figures go to standard error. The worst of many timings owes something to chance, so the problems
that look slowest are timed again, and the table has those figures.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import chdir
from pathlib import Path

from batch import grade_class, run_batch, write_class
from timing import HARNESS, Usage, command, import_torch, measure, seconds
from verdicts import solutions

from harness.catalogue import Catalogue
from harness.spec.reference import extract_solution

RETIMED = 5  # problems
MIXED = 8  # problems
GRADE_MANY = """
import pathlib, sys, harness
files = sorted(pathlib.Path(sys.argv[1]).glob("*/*.py"))
with harness.Grader() as grader:
    results = grader.grade_many((file.read_text(), file.stem.replace("_", "-")) for file in files)
    assert sum(result.passed for result in results) == int(sys.argv[2])
"""
Action = Callable[[], object]


def show(what: str, figure: float, unit: str, goal: float | None = None, detail: str = "") -> None:
    aim = "" if goal is None else f"{goal:g} {unit}{'' if figure <= goal else ', missed'}"
    print(f"| {what} | {figure:.3g} {unit} | {aim} | {detail} |", flush=True)


def show_pair(what: str, ours: Usage, theirs: Usage, goal: float) -> None:
    detail = (
        f"{ours.seconds:.1f} s and {theirs.seconds:.1f} s; "
        f"processor time {ours.cpu_seconds:.1f} s and {theirs.cpu_seconds:.1f} s"
    )
    show(what, ours.seconds / theirs.seconds, "times", goal, detail)


def list_code(problem: str, right: bool) -> list[str]:
    return [each.code for each in solutions([problem]) if each.right == right]


def grade(harness: str, problem: str, resident: bool = True) -> Action:
    cache = "ours" if harness == HARNESS else "theirs"
    words = (harness, "grade", f"{problem}.py", "--problem", problem)
    return command(*words, HARNESS_CACHE=cache, HARNESS_RESIDENT=int(resident))


def write_explored(problem: str) -> bool:
    """Writes a right solution that leaves nothing unexplored, if there is one."""
    for code in [*list_code(problem, True), extract_solution(Catalogue().load(problem))]:
        (file := Path(f"{problem}.py")).write_text(code)
        words = [sys.executable, "-X", "importtime", HARNESS, "grade", str(file), "--problem"]
        settings = os.environ | {"HARNESS_CACHE": "ours", "HARNESS_RESIDENT": "1"}
        done = subprocess.run([*words, problem], env=settings, capture_output=True, check=True)
        if b"harness.aiming.search" not in done.stderr:
            return True
    return False


def time_batch(other: str, count: int) -> None:
    write_class(source := Path("class"), count)
    theirs = grade_class(other, source, Path("their batch").resolve())
    ours = grade_class(HARNESS, source, Path("our batch").resolve())
    show_pair(f"`batch` of {count:,}, a third wrong", ours, theirs, 0.5)


def time_pairs(problem: str, ours: Action, theirs: Action, count: int) -> float:
    """The median ratio."""
    times = [(seconds(ours), seconds(theirs)) for _ in range(count)]
    ratio = statistics.median(first / second for first, second in times)
    medians = (f"{statistics.median(each) * 1000:.0f} ms" for each in zip(*times, strict=True))
    print(problem, f"{ratio:.2f}", *medians, file=sys.stderr)
    return ratio


def list_slowest(figures: dict[str, float]) -> list[str]:
    return sorted(figures, key=lambda problem: -figures[problem])[:RETIMED]


def show_slowest(what: str, figures: dict[str, float], unit: str, goal: float) -> None:
    detail = ", ".join(f"{problem} {figures[problem]:.2f}" for problem in list_slowest(figures))
    show(what, max(figures.values()), unit, goal, detail)


def time_resident(other: str, problems: list[str]) -> None:
    def compare(problem: str, count: int) -> float:
        return time_pairs(problem, grade(HARNESS, problem), grade(other, problem), count)

    ratios = {}
    for problem in filter(write_explored, problems):
        grade(other, problem)()  # builds its bank
        ratios[problem] = compare(problem, 3)
    what = "`grade`, resident, passing, nothing unexplored"
    searched = ", ".join(problem for problem in problems if problem not in ratios) or "none"
    if ratios:
        worst = {problem: compare(problem, 15) for problem in list_slowest(ratios)}
        show_slowest(f"{what}: the worst problem", worst, "times", 1.15)
        detail = f"of {len(ratios)}; left out, since every solution is searched: {searched}"
        show(f"{what}: the median", statistics.median(ratios.values()), "times", None, detail)


def time_alone(problems: list[str], shared: list[str]) -> None:
    alone = {problem: grade(HARNESS, problem, resident=False) for problem in problems}
    times = {}
    for problem in problems:
        Path(f"{problem}.py").write_text(list_code(problem, True)[0])
        grade(HARNESS, problem)()  # builds its bank
        times[problem] = seconds(alone[problem])
        print(problem, f"{times[problem] * 1000:.0f} ms", file=sys.stderr)
    newer = [problem for problem in problems if problem not in shared]
    for which, among in (("that both have", shared), ("that only this one has", newer)):
        if slowest := list_slowest({problem: times[problem] for problem in among}):
            ratios = {each: time_pairs(each, alone[each], import_torch, 3) for each in slowest}
            show_slowest(f"`grade`, no resident: the slowest problem {which}", ratios, "T", 1.2)


def time_many(problems: list[str], count: int) -> None:
    """Both get the same sources, a third of them wrong, and start from a cold cache."""
    problems = problems[:: -(-len(problems) // MIXED)]
    students, passing = range(max(1, count // len(problems))), 0
    for problem in problems:
        codes = {right: list_code(problem, right) for right in (True, False)}
        for student in students:
            passing += (right := student % 3 != 2)
            code = codes[right][student // 3 % len(codes[right])]
            file = Path("mixed", str(student), f"{problem.replace('-', '_')}.py")
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(f"{code}\nSTUDENT = {student}\n")
    batch = run_batch(HARNESS, Path("mixed"), Path("mixed batch").resolve(), problems)
    many = measure(sys.executable, "-c", GRADE_MANY, "mixed", passing, HARNESS_CACHE="many")
    sources = f"{len(students) * len(problems):,} sources for {len(problems)} problems"
    show_pair(f"`grade_many` beside `batch`, {sources}", many, batch, 1)


def measure_memory(count: int) -> None:
    write_class(source := Path("large class"), count)
    usage = grade_class(HARNESS, source, Path("large batch").resolve())
    detail = f"{usage.own_mb:.0f} MB of it the command's; {usage.seconds:.0f} s"
    show(f"peak memory of a `batch` of {count:,}", usage.all_mb, "MB", 600, detail)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("problems", nargs="*")
    parser.add_argument("--only", default="batch,resident,alone,many,memory")
    parser.add_argument(
        "--size", type=int, default=1000, help="of the batch; memory takes 10 times this"
    )
    options = parser.parse_intermixed_args()
    other = str(options.checkout.resolve() / ".venv/bin/harness")
    problems = options.problems or [*dict.fromkeys(each.problem for each in solutions([]))]
    theirs = {spec.stem for spec in options.checkout.glob("problems/*/*.yaml")}
    shared = [problem for problem in problems if problem in theirs]
    rows: dict[str, Action] = {
        "batch": lambda: time_batch(other, options.size),
        "resident": lambda: time_resident(other, shared),
        "alone": lambda: time_alone(problems, shared),
        "many": lambda: time_many(shared, options.size // 4),
        "memory": lambda: measure_memory(10 * options.size),
    }
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ["HARNESS_PROGRESS"] = f"{folder}/progress"
        print(f"T = {import_torch(3):.2f} s\n\n| side by side | figure | at most | detail |")
        print("|---|---|---|---|")
        for row in options.only.split(","):
            try:
                rows[row]()
            finally:
                command(HARNESS, "stop", HARNESS_CACHE="ours")()
                command(other, "stop", HARNESS_CACHE="theirs")()


if __name__ == "__main__":
    main()
