"""What counting and timing add to a grade, and whether counts move when the machine is busy.

    python benchmarks/efficiency.py

It grades the right and the slow solutions to the `vectorising` track.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable
from contextlib import ExitStack, chdir
from functools import partial
from pathlib import Path

from peers import quiet
from run import running
from timing import HARNESS, command, import_torch, row, seconds
from verdicts import Solution, solutions

from harness import Grader, Result, check
from harness.spec.reference import extract_solution
from harness.submission.model import Submission

TRACK = Path(__file__).resolve().parents[1] / "problems" / "vectorising"
PROBLEM = "squared-distances"
BUSY_PROCESSES = 4


def grade(grader: Grader, each: Solution, timed: bool = False) -> tuple[Result, float]:
    start = time.perf_counter()
    return grader.grade(each.code, each.problem, timed=timed), time.perf_counter() - start


def time_counting(grader: Grader, each: Solution) -> float:
    """The seconds that the efficiency groups take, in their worker and out of it."""
    problem = grader.load(each.problem)
    runner = problem.make_runner(Submission.from_text("answer.py", each.code))
    start = time.perf_counter()
    runner.run_cases([case for case in problem.bank.cases if case.is_efficiency])
    return time.perf_counter() - start


def has_verdict(answer: Callable[..., object], verdict: str, timed: bool) -> bool:
    return check(answer, timed=timed).verdict == verdict


def time_interfaces() -> None:
    """Each one's time on a right answer, and on a slow one, without and with timing."""
    unit, file = import_torch(5), Path("squared_distances.py")
    chosen = solutions([PROBLEM])
    with running("serve", "--port", "0", "--no-browser") as lines:
        address = next(lines).split()[1]
        origin = {"Origin": "/".join(address.split("/")[:3])}
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        for each in (next(e for e in chosen if e.right), next(e for e in chosen if e.loses)):
            file.write_text(each.code)
            exec(each.code, scope := {})
            status, verdict = (0, "pass") if each.right else (1, "inefficient")
            for timed in (False, True):
                url = f"{address}api/{PROBLEM}/grade{'?timed' * timed}"
                actions = {
                    "`grade`": command(HARNESS, "grade", file, *["--time"] * timed, status=status),
                    "`serve`": partial(opener.open, urllib.request.Request(url, b"", origin)),
                    "`check`": quiet(partial(has_verdict, scope[file.stem], verdict, timed)),
                }
                for name, action in actions.items():
                    action()
                    row(f"{name}, {verdict}{', timed' * timed}", seconds(action, 3) / unit)


def compare_counts() -> bool:
    """Whether every result is the same beside busy processes."""
    names = sorted(file.stem for file in TRACK.glob("*.yaml"))
    chosen = [each for each in solutions(names) if each.right or each.loses]
    with Grader(jobs=1) as grader, ExitStack() as stack:
        for name in names:
            _ = grader.load(name).bank
        idle = [grade(grader, each) for each in chosen]
        for label, right in (("right", True), ("slow", False)):
            pairs = [
                (e, took) for e, (_, took) in zip(chosen, idle, strict=True) if e.right == right
            ]
            whole = [took for _, took in pairs]
            counting = [time_counting(grader, each) for each, _ in pairs]
            print(
                f"{len(pairs)} {label}: a grade takes {statistics.median(whole):.2f} s (at most "
                f"{max(whole):.2f}), of which counting {statistics.median(counting):.2f} s"
            )
        for name in names:
            own = Solution(name, True, "", extract_solution(grader.load(name).problem))
            result, took = grade(grader, own, timed=True)
            timing = result.timing
            spread = f"{timing.low} to {timing.high}"
            print(f"{name} beside itself: {timing.ratio} ({spread}), in {took:.1f} s")
        for _ in range(BUSY_PROCESSES):
            stack.callback(subprocess.Popen([sys.executable, "-c", "while True: pass"]).kill)
        moved = [
            e.note for e, (was, _) in zip(chosen, idle, strict=True) if grade(grader, e)[0] != was
        ]
    print(f"beside {BUSY_PROCESSES} busy processes, {len(moved)} of {len(chosen)} results differ")
    return not moved


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ.update(HARNESS_CACHE=f"{folder}/cache", HARNESS_PROGRESS=f"{folder}/progress")
        try:
            time_interfaces()
            sys.exit(not compare_counts())
        finally:
            command(HARNESS, "stop")()


if __name__ == "__main__":
    main()
