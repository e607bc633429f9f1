"""Grades the solutions in benchmarks/rare-paths, and times the right ones.

    python benchmarks/rare_paths.py [ID …] [--set NAME,…] [--seeds N] [--only right|wrong]

The wrong ones are wrong on a rare path alone. The right ones are full of fast paths, caches,
assertions and dead branches. All are model-written and model-labelled, from the pages alone.
"""

import argparse
import statistics
import sys
import time
from collections import Counter
from pathlib import Path

from timing import import_torch
from verdicts import solutions

from harness import Grader

FOLDER = Path(__file__).parent / "rare-paths"
SETS = sorted((each.name for each in FOLDER.iterdir()), key=lambda name: (len(name), name))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("problems", nargs="*")
    parser.add_argument("--set", default=SETS, type=lambda names: names.split(","))
    parser.add_argument("--seeds", type=int, default=1)
    parser.add_argument("--only", choices=["right", "wrong"])
    options = parser.parse_args()
    counts: Counter[tuple[str, bool, bool]] = Counter()
    seconds = []
    for seed in range(options.seeds):
        with Grader(seed=seed) as grader:
            for name in options.set:
                for each in solutions(options.problems, FOLDER / name):
                    if options.only == ("wrong" if each.right else "right"):
                        continue
                    _, start = grader.load(each.problem).bank, time.perf_counter()
                    passed = grader.grade(each.code, each.problem).passed
                    seconds += [time.perf_counter() - start] * each.right
                    counts[name, each.right, passed] += 1
                    if passed != each.right:
                        kind = "REJECTED" if each.right else "missed"
                        print(f"{kind} on seed {seed}: {name}/{each.problem}: {each.note}")
    for name in options.set:
        caught, missed = counts[name, False, False], counts[name, False, True]
        passed, rejected = counts[name, True, True], counts[name, True, False]
        print(
            f"set {name}: {caught} of {caught + missed} wrong ones fail; "
            f"{rejected} of {passed + rejected} right ones are rejected"
        )
    if seconds:
        middle, most = (pick(seconds) / import_torch() for pick in (statistics.median, max))
        print(f"`Grader.grade` of a right one: median {middle:.2f} T, slowest {most:.2f} T")
    sys.exit(any(counts[name, True, False] for name in options.set))


if __name__ == "__main__":
    main()
