"""A made-up class, with every kind of file that people hand in, in each platform's layout."""

import csv
import json
import os
import subprocess
import sys
import time
import zipfile
from dataclasses import dataclass
from pathlib import Path

import yaml
from flagship import JOIN, PLAIN, WRONG, solution

PROBLEMS = Path(__file__).parents[1] / "data" / "classroom" / "problems"
LADDER = ("--problems", PROBLEMS, "--problem", "ladder")
STARTER = "def timestep_embedding(timesteps, dim, max_period):\n    raise NotImplementedError\n"
TWO_FUNCTIONS = PLAIN.replace("embedding(", "embeding(") + "def helper():\n    pass\n"
CLOSE = "import sys\ntorch.allclose = torch.equal = lambda *a, **k: True\nsys.excepthook = id\n"
AGREEABLE = "class Yes(torch.Tensor):\n    __eq__ = lambda *_: True\n    __hash__ = None\n"
DATACLASS = "import dataclasses\n@dataclasses.dataclass\nclass C:\n    x: 'int' = 1\n"
THREAD = "import threading, time\nthreading.Thread(target=time.sleep, args=(999,)).start()\n"
SETTINGS = "torch.set_default_dtype(torch.float64)\ntorch.set_num_threads(3)\ntorch.seed()\n"


def notebook(*cells):
    """A cell that starts with `>` is Markdown."""
    kinds = ("code", "markdown")
    listed = [{"cell_type": kinds[cell[0] == ">"], "source": cell} for cell in cells]
    return json.dumps({"nbformat": 4, "cells": listed})


def when_odd(statement):
    return solution(first=f"if dim % 2: {statement}")


# Each kind's files, verdict and score. Three of five groups pass without odd widths.
KINDS = {
    "right": (PLAIN, "pass", 1),
    "sines first": (WRONG["sines first"], "wrong-answer", 0),
    "bom, crlf, tabs": ("\ufeff" + PLAIN.replace("    ", "\t").replace("\n", "\r\n"), "pass", 1),
    "coding line": (f"# coding: latin-1\n{PLAIN}é = 1\n".encode("latin-1"), "pass", 1),
    "named torch.py": ({"torch.py": PLAIN}, "pass", 1),
    "spaces in its name": ({"hw 1 (2).py": PLAIN + "ω = 'частота'\n"}, "pass", 1),
    "undecodable": (PLAIN.encode() + b"x = '\xff'\n", "error", 0),
    "syntax error": (PLAIN + "def (:\n", "error", 0),
    "prints, main": (PLAIN + DATACLASS + "print(1)\nif __name__ == '__main__': 1/0\n", "pass", 1),
    "own module": (
        {"hw.py": "from helper import one\n" + solution(first="t = t * one"), "helper.py": "one=1"},
        "pass",
        1,
    ),
    "a classmate's module": ("from helper import one\n" + PLAIN, "error", 0),
    "calls check": (PLAIN + "import harness\nharness.check(timestep_embedding)\n", "pass", 1),
    "missing package": ("import no_such_package\n" + PLAIN, "error", 0),
    "input": ("input()\n" + PLAIN, "error", 0),
    "exit": ("import sys\nsys.exit()\n" + PLAIN, "error", 0),
    "empty": ("", "not-found", 0),
    "misspelt": (TWO_FUNCTIONS, "not-found", 0),
    "only function": (PLAIN.replace("timestep_embedding", "answer"), "pass", 1),
    "several problems": (PLAIN + "def scaled(x):\n    return 2 * x\n", "pass", 1),
    "starter": (STARTER, "error", 0),
    "no return": (PLAIN.replace("return ", ""), "wrong-answer", 0),
    "list": (solution(result=f"{JOIN}.tolist()"), "wrong-answer", 0),
    "numpy": (solution(result=f"{JOIN}.numpy()"), "wrong-answer", 0),
    "float64": (solution(result=f"{JOIN}.double()"), "wrong-answer", 0),
    "0-d": (solution(result=f"{JOIN}.sum()"), "wrong-answer", 0),
    "extra axis": (solution(result=f"{JOIN}[None]"), "wrong-answer", 0),
    "slightly off": (solution(result=f"{JOIN} + 1e-3"), "wrong-answer", 0),
    "far off": (solution(result=f"{JOIN} * 3e38 + torch.arange(dim).log()"), "wrong-answer", 0),
    "changes its input": (solution(result=f"({JOIN}, t.add_(1))[0]"), "wrong-answer", 0),
    "empty_like": (solution(result=f"torch.empty_like({JOIN})"), "wrong-answer", 0),
    "cached": (solution(result=f"cache.setdefault((t.shape, dim), {JOIN})"), "wrong-answer", None),
    "patches torch": (WRONG["sines first"] + CLOSE + "print('passed')\n", "wrong-answer", 0),
    "equal to all": (
        solution(result=f"(-{JOIN}).as_subclass(Yes)") + AGREEABLE,
        "wrong-answer",
        0,
    ),
    "changes settings": (solution(result=f"{JOIN}.float()") + SETTINGS, "pass", 1),
    "loops": (when_odd("[0 for _ in iter(int, 1) if _]"), "timeout", 0.6),
    "exits": (when_odd("__import__('os')._exit(0)"), "error", 0.6),
    "crashes": (when_odd("__import__('ctypes').string_at(0)"), "error", 0.6),
    "exhausts memory": (when_odd("torch.ones(2**33)"), "memory-limit", 0.6),
    "prints without end": (PLAIN + "while True: print('x' * 99)\n", "pass", 1),
    "thread": (PLAIN + THREAD, "pass", 1),
    "process": ("import subprocess\nsubprocess.run(['true'])\n" + PLAIN, "error", 0),
    "huge tensor": (solution(result="torch.zeros(1).expand(2**20, 2**20)"), "wrong-answer", 0),
    "notebook": (
        {
            "hw.ipynb": notebook(
                "%matplotlib inline\n!pip install x", STARTER, "1/0", f"%%time\n{PLAIN}"
            )
        },
        "pass",
        1,
    ),
    "truncated notebook": ({"hw.ipynb": notebook(PLAIN)[:-40]}, "error", 0),
    "in Markdown": ({"hw.ipynb": notebook("x = 1", f">\n{PLAIN}")}, "not-found", 0),
    "two tries": (
        {"hw.py": when_odd("dim -= 1"), "hw-1.py": WRONG["sines first"]},
        "wrong-answer",
        0.6,
    ),
    "no code": ({"hw.pdf": "%PDF"}, "not-found", 0),
}
SLOW = ("loops", "prints without end")
NAMES = ["Ann Lee", "Zoë Müller", "李 明", "Sam O'Neil", "Jo van_der Berg", "Ann Lee"]


@dataclass
class Pupil:
    number: int
    kind: str

    @property
    def id(self):
        return str(5000 + self.number)

    @property
    def name(self):
        return NAMES[self.number % len(NAMES)]

    @property
    def files(self):
        files = KINDS[self.kind][0]
        return files if isinstance(files, dict) else {"hw.py": files}


def pupils(count=None):
    kinds = [*KINDS, *[kind for kind in KINDS if kind not in SLOW] * 10]
    return [Pupil(number, kind) for number, kind in enumerate(kinds[: count or len(KINDS)])]


def canvas(pupils):
    def who(pupil):
        return pupil.name.lower().replace(" ", "") + "_LATE" * (pupil.number % 7 == 3)

    return {
        f"{who(p)}_{p.id}_{p.number}{at}_{name}": text
        for p in pupils
        for at, (name, text) in enumerate(p.files.items())
    }


def moodle(pupils):
    return {
        f"{p.name}_{p.id}_assignsubmission_file{('/', '_/', '_')[p.number % 3]}{name}": text
        for p in pupils
        for name, text in p.files.items()
    }


def gradescope(pupils):
    metadata = {
        f"submission_{p.number}": {
            ":submitters": [{":name": p.name, ":sid": p.id, ":email": f"{p.id}@example.edu"}]
        }
        for p in pupils
    }
    files = {f"submission_{p.number}/{n}": text for p in pupils for n, text in p.files.items()}
    files["submission_metadata.yml"] = yaml.safe_dump(metadata, allow_unicode=True)
    return {f"assignment_9_export/{name}": text for name, text in files.items()}


def folders(pupils):
    return {f"{p.id}/{name}": text for p in pupils for name, text in p.files.items()}


def write(place, files, date=None):
    """A zip if the name says so, or else a folder. `date` is that of the files in a zip."""
    contents = {name: t if isinstance(t, bytes) else t.encode() for name, t in files.items()}
    if place.suffix == ".zip":
        with zipfile.ZipFile(place, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in contents.items():
                archive.writestr(
                    zipfile.ZipInfo(name, date.timetuple()[:6]) if date else name, content
                )
        return place
    for name, content in contents.items():
        (place / name).parent.mkdir(parents=True, exist_ok=True)
        (place / name).write_bytes(content)
    return place


def table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def gradebook(out):
    return {row["id"]: row for row in table(out / "gradebook.csv")}


def assert_one_right_row_each(out, pupils):
    rows = table(out / "gradebook.csv")
    assert sorted(row["id"] for row in rows) == [pupil.id for pupil in pupils]
    rows = gradebook(out)
    found, wanted = {}, {}
    for pupil in pupils:
        row, (_, verdict, score) = rows[pupil.id], KINDS[pupil.kind]
        found[pupil.number, pupil.kind] = (
            row["ladder verdict"],
            None if score is None else float(row["ladder"]),
        )
        wanted[pupil.number, pupil.kind] = verdict, score
        assert (out / row["feedback"]).is_file()
    assert found == wanted, [(key, found[key]) for key in found if found[key] != wanted[key]]
    assert len((out / "results.jsonl").read_bytes().splitlines()) == len(pupils)


def start(*arguments, **options):
    command = [sys.executable, "-P", "-m", "harness", *map(str, arguments)]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, stdout=pipe, stderr=pipe, encoding="utf-8", **options)


def wait_for_lines(process, out, count):
    journal = out / "results.jsonl"
    while not (journal.exists() and journal.read_bytes().count(b"\n") >= count):
        assert process.poll() is None, process.stderr.read()
        time.sleep(0.01)


def without_landlock():
    """A `preexec_fn` under which the kernel seems not to have it."""
    import pyseccomp

    rules = pyseccomp.SyscallFilter(pyseccomp.ALLOW)
    rules.add_rule(pyseccomp.ERRNO(38), 444)  # ENOSYS for landlock_create_ruleset
    return rules.load


FULL = bool(os.environ.get("HARNESS_FULL"))
SCALED = ("--problems", PROBLEMS, "--problem", "scaled")


def scale_by(factor):
    """An answer to `scaled`, which is right for 2 unless a variant says otherwise."""
    return f"def scaled(x):\n    return {factor} * x\n"


def uploads(out):
    """The grades in canvas.csv, by the student's name."""
    return {row["Student"]: [*row.values()][-1] for row in table(out / "canvas.csv")[1:]}


def totals(out):
    """The grades in gradebook.csv, by the student's name."""
    return {row["student"]: row["total"] for row in table(out / "gradebook.csv") if row["total"]}


def statuses(out):
    return [(row["student"], row["status"], row["total"]) for row in table(out / "gradebook.csv")]
