"""Grades the solutions in benchmarks/solutions, and counts false accepts and false rejects.

    python benchmarks/verdicts.py [ID …] [--seed N] [--verbose]

They are model-written and model-labelled, each from its problem's page alone. One that is
labelled `slow` has right values, and must lose exactly the efficiency groups that it lists.
"""

import argparse
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import click
import yaml

from harness import Grader
from harness.internals import triton
from harness.report import terminal

FOLDER = Path(__file__).parent / "solutions"


@dataclass(frozen=True)
class Solution:
    problem: str
    right: bool
    note: str
    code: str
    loses: tuple[str, ...] = ()


def solutions(problems: list[str], folder: Path = FOLDER) -> list[Solution]:
    return [
        Solution(
            file.stem,
            each["label"] == "right",
            each["note"],
            each["code"],
            tuple(each.get("loses", ())),
        )
        for file in sorted(folder.glob("*.yaml"))
        if file.stem in problems or not problems
        for each in yaml.safe_load(file.read_bytes())
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("problems", nargs="*")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--verbose", action="store_true", help="show every diagnosis")
    options = parser.parse_args()
    counts: Counter[str] = Counter()
    closest = (0.0, "")
    chosen = solutions(options.problems)
    with Grader(seed=options.seed) as grader:
        if not (options.problems or triton.is_installed()):
            chosen = [each for each in chosen if not grader.catalogue.load(each.problem).is_triton]
        results = grader.grade_many((each.code, each.problem) for each in chosen)
        for each, result in zip(chosen, results, strict=True):
            counts["right" if each.right else "slow" if each.loses else "wrong"] += 1
            title = f"{each.problem}: {each.note}"
            if each.loses:
                lost = tuple(group.name for group in result.groups if not group.passed)
                if (result.verdict, lost) != ("inefficient", each.loses):
                    counts["misjudged"] += 1
                    click.echo(f"MISJUDGED {title}\n{terminal.render(result)}\n")
            elif result.passed != each.right:
                counts[kind := "false rejects" if each.right else "false accepts"] += 1
                click.echo(f"{kind.upper()[:-1]} {title}\n{terminal.render(result)}\n")
            elif each.right:
                closest = max(closest, (result.margin or 0, title))
            else:
                counts["named"] += bool(result.known_mistake)
                counts["diagnosed"] += bool(result.mistake)
                if options.verbose:
                    said = result.mistake or f"(none) {result.failure and result.failure.message}"
                    print(f"{title}\n  {'*' * bool(result.known_mistake)}{said}", flush=True)
    print(
        f"{counts['right']} right, {counts['false rejects']} rejected; "
        f"{counts['wrong']} wrong, {counts['false accepts']} accepted, "
        f"{counts['diagnosed']} diagnosed, {counts['named']} of those as a known mistake\n"
        f"{counts['slow']} slow, {counts['misjudged']} misjudged\n"
        f"the most of its allowance that a right one uses: {closest[0]:.2g} ({closest[1]})"
    )
    sys.exit(bool(counts["false rejects"] or counts["false accepts"] or counts["misjudged"]))


if __name__ == "__main__":
    main()
