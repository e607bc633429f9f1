"""Sends a long stream of sources through `Grader.grade_many`, and checks verdicts and memory.

    python benchmarks/stream.py 10000

A third are wrong. Of every 200, one hangs, one crashes and one exhausts memory.
"""

import random
import sys
import time
from collections.abc import Iterator

import psutil
from batch import submission
from timing import import_torch, list_megabytes

import harness

HOSTILE = {
    50: ("while True: pass", "timeout"),
    100: ("__import__('os').abort()", "error"),
    150: ("torch.ones(2**31)", "memory-limit"),
}


def list_sources(count: int) -> Iterator[tuple[str, str]]:
    """Each with the verdict that it should get."""
    dice = random.Random(0)
    for number in range(count):
        line, verdict = HOSTILE.get(
            number % 200, ("", "wrong-answer" if number % 3 == 2 else "pass")
        )
        yield submission(number, dice).replace("    half =", f"    {line}\n    half ="), verdict


def main() -> None:
    count, unit, start = int(sys.argv[1]), import_torch(), time.perf_counter()
    with harness.Grader(seconds=1) as grader:
        results = grader.grade_many((code, "timestep-embedding") for code, _ in list_sources(count))
        for done, (result, (_, verdict)) in enumerate(
            zip(results, list_sources(count), strict=True), 1
        ):
            if result.verdict != verdict:
                sys.exit(f"source {done} should get {verdict}: {result}")
            if done % (count // 10) == 0:
                own = (caller := psutil.Process()).memory_info().rss / 2**20
                family = sum(list_megabytes([caller, *caller.children(recursive=True)]))
                print(f"{done:>7,}  {own:.0f} MB here, {family:.0f} MB in all")
    seconds = time.perf_counter() - start
    print(f"every verdict is right, in order; {seconds:.0f} s, {seconds / unit:.0f} T")


if __name__ == "__main__":
    main()
