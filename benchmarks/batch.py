"""Times `harness batch` on a made-up class, from a cold cache, feedback pages included.

python benchmarks/batch.py 1000
"""

import csv
import os
import random
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from timing import FLAGSHIP, HARNESS, Usage, import_torch, measure

from harness.catalogue import Catalogue
from harness.classroom.similarity.findings import ProblemAnswers, rank_findings
from harness.grading.result import Result
from harness.submission.files import SubmissionFiles, read_candidates

LADDERS = [
    "max_period ** (-torch.arange(half) / half)",
    "torch.exp(-math.log(max_period) * torch.arange(half) / half)",
    "1 / torch.pow(max_period, torch.arange(half, dtype=torch.float32) / half)",
]
GRIDS = ["timesteps[:, None] * {0}", "torch.outer(timesteps.float(), {0})"]
PADDINGS = [
    "torch.nn.functional.pad(out, (0, dim % 2))",
    "torch.cat([out, out.new_zeros(len(out), dim % 2)], 1)",
]
MISTAKES = [
    {"order": ("sin", "cos")},
    {"ladder": "max_period ** (-2 * torch.arange(half) / dim)"},
    {"ladder": "10000 ** (-torch.arange(half) / half)"},
    {"ladder": "max_period ** (torch.arange(half) / half)"},
    {"padding": "out"},
]
SOURCE = """\
import math

import torch


def timestep_embedding(timesteps, dim, max_period):
    half = dim // 2
    {name} = {ladder}
    angles = {grid}
    out = torch.cat([angles.{order[0]}(), angles.{order[1]}()], dim=-1)
    return {padding}
"""


def submission(number: int, dice: random.Random) -> str:
    name = f"omega_{number}"  # so that no two are the same code
    parts = {
        "ladder": dice.choice(LADDERS),
        "grid": dice.choice(GRIDS).format(name),
        "order": ("cos", "sin"),
        "padding": dice.choice(PADDINGS),
    }
    return SOURCE.format(name=name, **parts | (dice.choice(MISTAKES) if number % 3 == 2 else {}))


def write_class(folder: Path, count: int) -> None:
    folder.mkdir()
    dice = random.Random(0)
    for number in range(count):
        (folder / f"{number}.py").write_text(submission(number, dice))


def run_batch(harness: str, source: Path, work: Path, problems: Sequence[str]) -> Usage:
    """The output, the cache and the secret are kept in `work`, so a new one is a cold start."""
    named = (word for problem in problems for word in ("--problem", problem))
    private = {"HARNESS_CACHE": work / "cache", "HARNESS_SECRET_FILE": work / "secret"}
    return measure(harness, "batch", source, "--out", work / "out", *named, **private)


def grade_class(harness: str, source: Path, work: Path) -> Usage:
    """Grades what `write_class` wrote, and checks the verdicts."""
    usage = run_batch(harness, source, work, [FLAGSHIP])
    with (work / "out/gradebook.csv").open(encoding="utf-8-sig") as file:
        verdicts = {int(row["id"]): row[f"{FLAGSHIP} verdict"] for row in csv.DictReader(file)}
    numbers = (int(path.stem) for path in source.iterdir())
    if verdicts != {n: "wrong-answer" if n % 3 == 2 else "pass" for n in numbers}:
        sys.exit(f"the verdicts are not the intended ones: {Counter(verdicts.values())}")
    return usage


def time_search(source: Path) -> float:
    """The part of a batch that looks for copies, with the reading that it shares with the pages."""
    name = FLAGSHIP
    problem, start = ProblemAnswers(name, Catalogue([]).load(name)), time.perf_counter()
    for path in source.iterdir():
        files = read_candidates(SubmissionFiles({path.name: path.read_bytes()}))
        problem.add(path.name, problem.reader.read(files, path.name), Result(name, "pass"), "")
    rank_findings([problem])
    return time.perf_counter() - start


def main() -> None:
    count, unit = int(sys.argv[1]) if sys.argv[1:] else 1000, import_torch(5)
    with tempfile.TemporaryDirectory() as folder:
        work, source = Path(folder), Path(folder, "class")
        write_class(source, count)
        first, again = (grade_class(HARNESS, source, work) for _ in range(2))
        search = time_search(source)
        findings = len((work / "out/similar.csv").read_bytes().splitlines()) - 1
    seconds = first.seconds
    print(f"{count:,} submissions on {len(os.sched_getaffinity(0))} cores")
    print(f"import torch  {unit:.2f} s")
    print(f"batch         {seconds:.1f} s, {seconds / unit:.1f} times that")
    print(f"a rerun       {again.seconds:.1f} s")
    print(f"copied work   {search:.1f} s, {search / seconds:.1%} of the batch; {findings} findings")
    print(f"peak memory   {first.own_mb:.0f} MB for the command, {first.all_mb:.0f} MB in all")


if __name__ == "__main__":
    main()
