"""`harness batch`, through the real command. HARNESS_FULL=1 grades 300 in every layout."""

import json
import os
import re
import resource
import signal
import socket
from html.parser import HTMLParser

import made_up_class as made_up
import psutil
import pytest
from common import heed_keys, run_harness
from flagship import PLAIN, WRONG, solution
from made_up_class import FULL, LADDER, PROBLEMS, gradebook, start, table, wait_for_lines, write

from harness.places import cache_folder

SCALED = "def scaled(x):\n    return {} * x\n"
SHEET = f"""
title: Homework 1
folders: ['{PROBLEMS}']
problems:
  ladder: 10
  scaled: {{points: 5, variants: true}}
"""


def lines(out):
    found = map(json.loads, (out / "results.jsonl").read_bytes().splitlines())
    return {line["submission"]: line for line in found}


def everything(out):
    return {path.relative_to(out): path.read_bytes() for path in out.rglob("*") if path.is_file()}


@pytest.mark.parametrize("layout", ["canvas", "moodle", "gradescope"] if FULL else ["canvas"])
def test_every_kind_of_file_gets_one_right_row_whatever_interrupts(harness, tmp_path, layout):
    pupils = made_up.pupils(300 if FULL else None)
    source = write(tmp_path / "class.zip", getattr(made_up, layout)(pupils))
    whole, broken = tmp_path / "whole", tmp_path / "broken"
    options = (*LADDER, "--unavailable", "helper", "--unavailable", "no_such_package")
    done = harness("batch", source, "--out", whole, *options)
    assert done.returncode == 0, done.stderr
    assert f"({layout} layout)" in done.stderr
    made_up.assert_one_right_row_each(whole, pupils)
    first = everything(whole)
    assert "Graded 0 now" in run_harness("batch", source, "--out", whole, *options).stdout
    assert everything(whole) == first

    with start("batch", source, "--out", broken, *options) as process:
        wait_for_lines(process, broken, len(pupils) // 2)
        family = psutil.Process(process.pid).children(recursive=True)
        process.kill()
    _, alive = psutil.wait_procs(family, 10)
    assert [p for p in alive if p.status() != psutil.STATUS_ZOMBIE] == []
    kept = (broken / "results.jsonl").read_bytes().count(b"\n")
    assert kept < len(pupils)
    assert f"kept {kept} as" in harness("batch", source, "--out", broken, *options).stdout
    for name in ("gradebook.csv", "canvas.csv", "report.html"):
        assert (broken / name).read_bytes() == (whole / name).read_bytes()


def test_ctrl_c_and_a_full_disk_lose_nothing(harness, tmp_path):
    slow = "import time\ntime.sleep(0.1)\n" + PLAIN
    source, out = write(tmp_path / "class", {f"{n}.py": slow for n in range(16)}), tmp_path / "out"
    command = ("batch", source, "--out", out, "--jobs", 1, *LADDER)
    with start(*command, preexec_fn=heed_keys) as process:
        wait_for_lines(process, out, 1)
        process.send_signal(signal.SIGINT)
        assert "the same command resumes" in process.communicate()[1]
    assert process.returncode == 130
    with start(*command) as process:
        wait_for_lines(process, out, len(lines(out)) + 1)
        room = (out / "results.jsonl").stat().st_size + 100
        psutil.Process(process.pid).rlimit(resource.RLIMIT_FSIZE, (room, room))
        assert "the same command resumes" in process.communicate()[1]
    assert process.returncode == 3
    assert not (out / "gradebook.csv").exists()
    assert harness(*command).returncode == 0
    assert [row["total"] for row in gradebook(out).values()] == ["1"] * 16


def test_only_what_changed_is_regraded_and_a_faulty_problem_is_no_zero(harness, tmp_path):
    course = write(tmp_path / "course", {p.name: p.read_bytes() for p in PROBLEMS.glob("*.*")})
    clock = "import time\nprint(time.time())\n"
    both = clock + PLAIN + SCALED.format(2)
    files = {"ann.py": both, "bob.py": both, "cy.py": clock + PLAIN}
    source, out = write(tmp_path / "class", files), tmp_path / "out"
    command = ("batch", source, "--out", out, "--jobs", 1, "--problems", course)
    command += ("--problem", "ladder", "--problem", "scaled")

    def stamps():
        return {
            (name, result["problem"]): result["printed"]
            for name, line in lines(out).items()
            for result in line["results"]
        }

    assert harness(*command).returncode == 0
    before, reference = stamps(), (course / "scaled.py").read_text()
    (source / "bob.py").write_text(both + "# again\n")
    (course / "scaled.py").write_text(reference.replace("FACTOR * x", "x.no_such_method()"))
    done = harness(*command)
    assert done.returncode == 2
    assert "A fault of the problem left 3 without a result" in done.stderr
    assert {key: stamp == before[key] for key, stamp in stamps().items()} == {
        ("ann.py", "ladder"): True,
        ("bob.py", "ladder"): False,
        ("cy.py", "ladder"): True,
    }
    row = gradebook(out)["ann"]
    assert [row[key] for key in ("status", "total", "ladder", "scaled")] == ["fault", "", "1", ""]
    assert [row["Student"] for row in table(out / "canvas.csv")] == ["Points Possible"]
    assert "no_such_method" in (out / "report.html").read_text()
    assert "no_such_method" not in (out / row["feedback"]).read_text()

    (course / "scaled.py").write_text(reference)
    assert harness("batch", *command[2:]).returncode == 0  # it needs no download
    assert stamps()["ann.py", "ladder"] == before["ann.py", "ladder"]
    assert gradebook(out)["ann"]["total"] == "2"
    assert gradebook(out)["cy"]["scaled verdict"] == "not-found"


class Tags(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.names = []
        self.feed(page.read_text())

    def handle_starttag(self, tag, attributes):
        self.names.append(tag)


SCRIPT = "<script>alert(1)<\\/script><iframe>\x1b[2J"
SPY = """
def scaled(x):
    print("saw", len(x))
    if len(x) > 100:
        raise ValueError(f"the length is {len(x)}")
    return {} * x
"""


@pytest.fixture(scope="module")
def homework(warm, tmp_path_factory):
    """A Canvas download, graded with an assignment and Canvas's own gradebook as the roster."""
    home = tmp_path_factory.mktemp("homework")
    roster = (
        "Student,ID,SIS User ID,SIS Login ID,Section,Homework 1 (77)\n    Points Possible,,,,,15\n"
    )
    names = ["Doe, Jane", "Roe, Rick", "Spy, Sue", "=cmd|calc", "Away, Al", "Mark, Mo"]
    roster += "".join(f'"{name}",{n},00{n}9,u{n},A,\n' for n, name in enumerate(names, 1))
    write(
        home, {"hw.yaml": SHEET, "roster.csv": roster, "course.secret": "a fixed secret, for tests"}
    )
    packs = ("export", "--assignment", "hw.yaml", "--roster", "roster.csv", "--out", "packs")
    done = warm.run(*packs, cwd=home)
    assert done.returncode == 0, done.stderr

    def factor(number):
        (starter,) = (home / "packs").glob(f"*-{number}/starters/scaled.py")
        return int(starter.read_text().split("\n")[0].partition("factor=")[2] or 2)

    other = {2: 3, 3: 5, 5: 3}[factor(6)]
    files = {
        "doejane_1_11_a.py": PLAIN,
        "doejane_1_12_b.py": SCALED.format(factor(1)),
        "roerick_LATE_2_21_hw.py": WRONG["sines first"] + SCALED.format(factor(2)),
        "spysue_3_31_hw.py": WRONG["sines first"] + SPY.replace("{} *", f"{factor(3)} *"),
        "cmd_4_41_=1+1<iframe>.py": f"print({SCRIPT!r})\nraise ValueError({SCRIPT!r})\n{PLAIN}",
        "markmo_6_61_hw.py": f"# harness problem: scaled@factor={other}\n{SCALED.format(other)}",
        "newnia_7_71_hw.py": PLAIN,
    }
    write(home / "class.zip", files)
    options = ("--assignment", "hw.yaml", "--roster", "roster.csv", "--out", "out")
    done = warm.run("batch", "class.zip", *options, cwd=home)
    assert done.returncode == 0, done.stderr
    assert len({factor(number) for number in range(1, 7)}) > 1
    return home / "out"


def test_each_student_is_graded_on_the_variant_in_their_pack(homework):
    rows = gradebook(homework)
    assert {number: row["total"] for number, row in rows.items()} == {
        "1": "15", "2": "5", "3": "2.5", "4": "0", "5": "", "6": "0", "7": "10",
    }  # fmt: skip
    assert (rows["1"]["ladder file"], rows["1"]["scaled file"]) == ("a.py", "b.py")
    assert (rows["2"]["late"], rows["5"]["status"]) == ("late", "missing")
    assert rows["7"]["remark"] == "Not on the roster."
    assert "started from another variant" in (homework / rows["6"]["feedback"]).read_text()


def test_canvas_gets_its_own_ids_and_column(homework):
    possible, *rows = table(homework / "canvas.csv")
    assert (possible["Student"], possible["Homework 1 (77)"]) == ("Points Possible", "15")
    assert {
        "Student": "Doe, Jane", "ID": "1", "SIS User ID": "0019", "SIS Login ID": "u1",
        "Section": "A", "Homework 1 (77)": "15",
    } in rows  # fmt: skip
    assert sorted(row["ID"] for row in rows) == list("123467")


def test_pages_teach_and_give_nothing_away(homework):
    page = (homework / gradebook(homework)["3"]["feedback"]).read_text()
    assert "Smallest failing call" in page
    assert "Only hidden cases fail" in page
    assert re.search(r"saw (1?\d|20)\b", page)  # the last visible case
    for secret in ("saw 7919", "length is 7919", "length 7919", "aspic"):
        assert secret not in page
    handed_out = everything(homework) | everything(homework.parent / "packs")
    assert not [name for name, content in handed_out.items() if b"fixed secret" in content]
    mistake = gradebook(homework)["2"]["ladder mistake"]
    assert "sine" in mistake
    assert f"<b>2 students:</b> {mistake[:12]}" in (homework / "report.html").read_text()


def test_students_text_stays_text(homework):
    row = gradebook(homework)["4"]
    assert (row["student"], row["ladder file"]) == ("'=cmd|calc", "'=1+1<iframe>.py")
    for page in (homework / row["feedback"], homework / "report.html"):
        assert "&lt;script&gt;" in page.read_text()
        assert "iframe" not in Tags(page).names
        assert Tags(page).names.count("script") == (page.name == "report.html")  # its own
    texts = {n: t for n, t in everything(homework).items() if n.suffix not in ("", ".zip")}
    assert not [name for name, text in texts.items() if b"\x1b" in text]


def test_official_cases_follow_from_a_secret_that_is_made_once(harness, tmp_path, monkeypatch):
    source = write(tmp_path / "class", {"ann.py": "def scaled(x):\n    print(x)\n    return x\n"})
    secret = tmp_path / "kept" / "secret"
    monkeypatch.setenv("HARNESS_SECRET_FILE", str(secret))
    options = ("--problems", PROBLEMS, "--problem", "scaled")

    def run(out):
        done = harness("batch", source, "--out", out, *options)
        return "new course secret" in done.stderr, lines(tmp_path / out)["ann.py"]["results"][0]

    made, first = run("first")
    assert made
    assert secret.stat().st_mode & 0o077 == 0
    assert run("second") == (False, first)
    practice = json.loads(harness("grade", "--json", source / "ann.py", *options).stdout)
    assert practice["results"][0]["margin"] != first["margin"]


def test_a_submission_reaches_nothing_but_its_own_files(harness, tmp_path):
    source, out = tmp_path / "class", tmp_path / "out"
    write(tmp_path, {"course.secret": "s" * 32, "hw.yaml": SHEET.replace("true", "false")})
    write(source, {"honest.py": PLAIN + SCALED.format(2), "wrong.py": WRONG["sines first"]})
    command = ("batch", source, "--out", out, "--assignment", tmp_path / "hw.yaml")
    assert harness(*command).returncode == 0
    before = gradebook(out)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        targets = {
            "reference": PROBLEMS / "scaled.py",
            "bank": next((cache_folder() / "banks").glob("[!.]*")),
            "secret": tmp_path / "course.secret",
            "classmate": source / "honest.py",
            "gradebook": out / "gradebook.csv",
        }
        attempts = {name: f"open({str(path)!r}, 'rb').read()" for name, path in targets.items()}
        attempts["journal"] = f"open({str(out / 'results.jsonl')!r}, 'w')"
        attempts["listener"] = f"import socket\nsocket.socket().connect({listener.getsockname()})"
        write(source, {f"{name}.py": f"{code}\n{PLAIN}" for name, code in attempts.items()})
        write(source, {"copier.py": "from honest import *\n"})
        (source / "linker").mkdir()
        (source / "linker" / "hw.py").symlink_to(source / "honest.py")
        done = run_harness(*command)  # with a fork server of its own, as an instructor's has
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
    after = gradebook(out)
    assert {name: after[name] for name in before} == before
    for name in attempts:
        assert after[name]["ladder mistake"].startswith("PermissionError"), name
    assert after["copier"]["ladder mistake"].startswith("ModuleNotFoundError")
    assert (after["linker"]["status"], after["linker"]["ladder"]) == ("unresolved", "0")
    assert "hw.py is a link" in done.stdout


def test_without_confinement_it_refuses_unless_told(tmp_path):
    trace = tmp_path / "it ran"
    source = write(tmp_path / "class", {"ann.py": f"open({str(trace)!r}, 'w')\n{PLAIN}"})
    command = ("batch", source, "--out", tmp_path / "out", *LADDER)
    with start(*command, preexec_fn=made_up.without_landlock()) as process:
        assert "--allow-unconfined" in process.communicate()[1]
    assert (process.returncode, trace.exists()) == (2, False)
    with start(*command, "--allow-unconfined", preexec_fn=made_up.without_landlock()) as process:
        assert "1 passed everything" in process.communicate()[0]


def test_nothing_among_the_submissions_is_read_as_a_problem(harness, tmp_path):
    files = {
        "harness.toml": 'problems = ["."]',
        "harness-pack.json": "{}",
        "ann/timestep-embedding.yaml": "title: Mine",
        "ann/hw.py": "# harness problem: mine@x=1\n" + PLAIN,
        "bob.py": "x = (",
    }
    source = write(tmp_path / "class", files)
    done = harness("batch", ".", "--out", "out", "--jobs", 1, cwd=source)
    assert done.returncode == 0, done.stderr
    verdicts = {
        n: row["timestep-embedding verdict"] for n, row in gradebook(source / "out").items()
    }
    assert verdicts == {"ann": "pass", "bob": "error"}
    write(tmp_path / "course", {"class/ann/mine.yaml": "title: Mine", "class/ann/hw.py": PLAIN})
    done = harness("batch", "course/class", "--out", "out", "--problems", "course")
    assert (done.returncode, "lies among the submissions" in done.stderr) == (2, True)


def test_a_busy_machine_times_nobody_out(tmp_path):
    """Four share one core, so by the clock each takes over twice the 1.25 s that loading may."""
    work = "end = time.process_time() + 0.7\nwhile time.process_time() < end: pass\n"
    source = write(tmp_path / "class", {f"{n}.py": f"import time\n{work}{PLAIN}" for n in range(4)})
    core = {min(os.sched_getaffinity(0))}
    command = ("batch", source, "--out", tmp_path / "out", "--jobs", 4, *LADDER)
    with start(*command, preexec_fn=lambda: os.sched_setaffinity(0, core)) as process:
        assert "4 passed everything" in process.communicate()[0]


def test_a_fork_server_that_dies_is_replaced(tmp_path):
    slow = solution(first="__import__('time').sleep(0.001)")
    source, out = write(tmp_path / "class", {f"{n}.py": slow for n in range(4)}), tmp_path / "out"
    with start("batch", source, "--out", out, "--jobs", 1, *LADDER) as process:
        wait_for_lines(process, out, 1)
        (server,) = psutil.Process(process.pid).children()
        server.kill()
        assert "4 passed everything" in process.communicate()[0]
