"""Times `harness batch` on a made-up class, from a cold cache, feedback pages included.

python benchmarks/batch.py 1000
"""

import csv
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import psutil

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


def import_torch() -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", "import torch"], check=True)
    return time.perf_counter() - start


def measured(command: list[str], environment: dict[str, str]) -> tuple[float, float, float]:
    """Seconds, and the peak megabytes of the command alone and with all that it starts."""
    start, own, family = time.perf_counter(), 0, 0
    with subprocess.Popen(command, env=environment) as process:
        root = psutil.Process(process.pid)
        while process.poll() is None:
            sizes = [0]
            with suppress(psutil.Error):
                for member in (root, *root.children(recursive=True)):
                    with suppress(psutil.Error):  # a shared page is counted once in all
                        sizes.append(member.memory_full_info().pss)
            own, family = max([own, *sizes[1:2]]), max(family, sum(sizes))
            with suppress(subprocess.TimeoutExpired):
                process.wait(1)
    if process.returncode:
        sys.exit(process.returncode)
    return time.perf_counter() - start, own / 2**20, family / 2**20


def time_search(source: Path) -> float:
    """The part of a batch that looks for copies, with the reading that it shares with the pages."""
    name = "timestep-embedding"
    problem, start = ProblemAnswers(name, Catalogue([]).load(name)), time.perf_counter()
    for path in source.iterdir():
        files = read_candidates(SubmissionFiles({path.name: path.read_bytes()}))
        problem.add(path.name, problem.reader.read(files, path.name), Result(name, "pass"), "")
    rank_findings([problem])
    return time.perf_counter() - start


def main() -> None:
    count, dice = int(sys.argv[1]) if sys.argv[1:] else 1000, random.Random(0)
    unit = statistics.median(import_torch() for _ in range(5))
    with tempfile.TemporaryDirectory() as folder:
        source, out = Path(folder, "class"), Path(folder, "out")
        source.mkdir()
        for number in range(count):
            (source / f"{number}.py").write_text(submission(number, dice))
        command = [sys.executable, "-m", "harness", "batch", str(source), "--out", str(out)]
        command += ["--problem", "timestep-embedding"]
        fresh = {"HARNESS_CACHE": f"{folder}/cache", "HARNESS_SECRET_FILE": f"{folder}/secret"}
        seconds, own, family = measured(command, os.environ | fresh)
        with (out / "gradebook.csv").open(encoding="utf-8-sig") as file:
            verdicts = {int(r["id"]): r["timestep-embedding verdict"] for r in csv.DictReader(file)}
        again = measured(command, os.environ | fresh)[0]
        search, findings = (
            time_search(source),
            len((out / "similar.csv").read_bytes().splitlines()) - 1,
        )
    if verdicts != {n: "wrong-answer" if n % 3 == 2 else "pass" for n in range(count)}:
        sys.exit(f"the verdicts are not the intended ones: {Counter(verdicts.values())}")
    print(f"\n{count:,} submissions on {len(os.sched_getaffinity(0))} cores")
    print(f"import torch  {unit:.2f} s")
    print(f"batch         {seconds:.1f} s, {seconds / unit:.1f} times that")
    print(f"a rerun       {again:.1f} s")
    print(f"copied work   {search:.1f} s, {search / seconds:.1%} of the batch; {findings} findings")
    print(f"peak memory   {own:.0f} MB for the command, {family:.0f} MB in all")


if __name__ == "__main__":
    main()
