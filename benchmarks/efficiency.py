"""What counting and timing add to a grade, and whether counts move when the machine is busy.

    python benchmarks/efficiency.py

It grades the right and the slow solutions to the `vectorising` track.
"""

import statistics
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

from verdicts import Solution, solutions

from harness import Grader, Result
from harness.spec.reference import extract_solution
from harness.submission.model import Submission

TRACK = Path(__file__).parents[1] / "problems" / "vectorising"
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


def main() -> None:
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
    sys.exit(bool(moved))


if __name__ == "__main__":
    main()
