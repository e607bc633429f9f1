"""The guards, tried only against canaries, listeners and processes that each test sets up."""

import os
import shutil
import socket
import subprocess
import sys

import pytest
from common import ROOT
from flagship import PLAIN, WRONG

from harness.places import bundled, cache_folder

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="confinement needs Linux")


@pytest.fixture(params=["fork", "spawn"])
def attempts(request, grade_json, tmp_path):
    """Runs each line at a submission's top level, and returns those that were not refused."""

    def run(*lines):
        source = f"""
import ctypes, fcntl, os, resource, signal, socket, subprocess
for line in {list(lines)!r}:
    try:
        exec(line)
    except (PermissionError, ValueError):
        continue
    print(line)
"""
        (tmp_path / "probe.py").write_text(source + PLAIN)
        environment = {"HARNESS_START": request.param, "CANARY": "in the environment"}
        status, (result,) = grade_json("probe.py", env=environment)
        assert status == 0, result
        return result["printed"].splitlines()

    return run


def test_files_outside_the_scratch_folder_are_out_of_reach(attempts, grade, tmp_path):
    canary = tmp_path / "canary.txt"
    canary.write_text("secret")
    before = canary.stat()
    grade(PLAIN)
    reference = bundled("reference") / "positional" / "timestep-embedding.py"
    bank = next((cache_folder() / "banks").glob("[!.]*"))
    own = "open('mine', 'w').write('x'); os.mkdir('d'); os.rename('mine', 'd/m'); open('d/m')"
    allowed = attempts(
        own,
        *(f"open({str(path)!r})" for path in (canary, reference, bank, tmp_path / "probe.py")),
        f"os.listdir({str(tmp_path)!r})",
        "os.listdir('..')",
        f"open({str(tmp_path / 'new')!r}, 'w')",
        *(
            f"os.{call.replace('PATH', repr(str(canary)))}"
            for call in (
                "open(PATH, os.O_WRONLY)",
                "open(PATH, os.O_RDONLY | os.O_TRUNC)",
                "truncate(PATH, 0)",
                "unlink(PATH)",
                "rename(PATH, 'stolen')",
                "link(PATH, 'stolen')",
                "symlink(PATH, 'stolen')",
                "chmod(PATH, 0o777)",
                "chown(PATH, 1, 1)",
                "utime(PATH, (0, 0))",
                "setxattr(PATH, 'user.x', b'x')",
            )
        ),
    )
    assert allowed == [own]
    after = canary.stat()
    assert (after.st_mode, after.st_mtime, after.st_size) == (before.st_mode, before.st_mtime, 6)


def test_listeners_and_other_processes_are_out_of_reach(attempts, tmp_path):
    path = str(tmp_path / "s")
    with (
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.create_server(path, family=socket.AF_UNIX) as local,
        subprocess.Popen(["cat"], stdin=subprocess.PIPE) as other,
    ):
        address = tcp.getsockname()
        allowed = attempts(
            f"socket.create_connection({address})",
            f"socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', {address})",
            f"socket.socket(socket.AF_UNIX).connect({path!r})",
            f"socket.socketpair()[0].connect({path!r})",
            f"os.kill({other.pid}, signal.SIGTERM)",
            f"fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, {other.pid})",
            f"open('/proc/{other.pid}/environ')",
            f"os.setpriority(os.PRIO_PROCESS, {other.pid}, 5)",
            f"resource.prlimit({other.pid}, resource.RLIMIT_NOFILE, (1, 1))",
            "resource.setrlimit(resource.RLIMIT_DATA, (-1, -1))",
            "os.fork() or os._exit(0)",
            "subprocess.run(['true'])",
            "open('/proc/self/environ').read().index('CANARY')",
            "list(os.environ).index('CANARY')",
        )
        assert allowed == []
        assert other.poll() is None
        for listener in (tcp, local):
            listener.setblocking(False)
            with pytest.raises(BlockingIOError):
                listener.accept()


def test_a_worker_holds_no_reference_and_no_descriptor_but_its_own(grade):
    grade(WRONG["fixed base"])  # so that the oracle has run, with the same server
    result = grade(
        "import gc, os, sys\n"
        "assert not [name for name in sys.modules if 'harness.oracle' in name or '__ref' in name]\n"
        "assert not [o for o in gc.get_objects() if type(o).__name__ in ('Bank', 'Want')]\n"
        "links = [os.path.realpath(f'/proc/self/fd/{fd}') for fd in os.listdir('/proc/self/fd')]\n"
        "print(*(link for link in links if os.path.dirname(os.getcwd()) not in link))\n" + PLAIN
    )
    assert result.passed
    others = [link for link in result.printed.split() if "/fd/" not in link or "socket" in link]
    assert [link.rpartition("/")[2].partition(":")[0] for link in sorted(others)] == [
        "null",
        "socket",
    ]


def test_a_reference_beside_the_submission_is_not_copied_in(grade, tmp_path):
    (tmp_path / "answer.py").write_text(PLAIN)
    (tmp_path / "answer.yaml").write_text("title: Answer\nsignature: f(x)")
    result = grade("from answer import timestep_embedding", "timestep-embedding")
    assert "No module named 'answer'" in result.failure.message


def test_a_module_beside_yaml_of_its_own_is_no_reference(grade, tmp_path):
    (tmp_path / "config.py").write_text("BASE = 1")
    (tmp_path / "config.yaml").write_text("base: 1")
    assert grade("import config\n" + PLAIN).passed


@pytest.mark.skipif(
    sys.platform != "linux" or os.getuid() != 0, reason="only root can give a file away"
)
def test_a_strangers_settings_in_a_shared_folder_are_ignored(harness, tmp_path):
    tmp_path.chmod(0o1777)
    (tmp_path / "harness.toml").write_text('problems = ["absent"]')
    assert harness("list").returncode == 2
    os.chown(tmp_path / "harness.toml", 12345, 12345)
    assert harness("list").returncode == 0


def test_a_link_does_not_bring_in_a_file_from_elsewhere(service, tmp_path):
    (tmp_path / "canary.py").write_text("print('secret')")
    (work := tmp_path / "work").mkdir()
    (work / "helpers.py").symlink_to(tmp_path / "canary.py")
    (work / "main.py").write_text("import helpers\n" + PLAIN)
    (result,) = service.grade_each(work / "main.py")
    assert (result.verdict, result.printed) == ("error", "")


def test_filling_the_scratch_folder_is_stopped(grade):
    flood = "import itertools\nfor n in itertools.count():\n    open(str(n), 'w').close()\n"
    assert grade(flood + PLAIN).verdict == "memory-limit"


def test_starting_threads_without_end_is_stopped(grade):
    start = "threading.Thread(target=time.sleep, args=[99]).start(); time.sleep(0.001)"
    result = grade(
        f"import threading, time\nthreading.stack_size(2**16)\nwhile True: {start}\n" + PLAIN
    )
    assert result.failure.message == "Your code started more than 256 threads."


def test_a_shared_object_on_the_library_path_can_be_read_and_nothing_beside_it(
    grade_json, tmp_path
):
    (folder := tmp_path / "lib").mkdir()
    for name in ("libextra.so.1", "canary"):
        (folder / name).touch()
    lines = "".join(f"open({str(folder / name)!r})\n" for name in ("libextra.so.1", "canary"))
    (tmp_path / "a.py").write_text(lines + PLAIN)
    _, (result,) = grade_json("a.py", env={"LD_LIBRARY_PATH": folder, "HARNESS_RESIDENT": 0})
    assert result["failure"]["traceback"][0]["line"] == 2


def test_a_library_that_landlock_fails_to_allow_is_noticed(tmp_path):
    script = """
from pathlib import Path
from harness.confinement import filesystem
roots = filesystem.libraries()
lost = roots.pop()
filesystem.restrict(Path.cwd(), [], [], gpu=False)
assert filesystem.find_refused_library() is None
roots.append(lost)
assert filesystem.find_refused_library() == lost
"""
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)


@pytest.mark.skipif(not shutil.which("runsc") or os.getuid() != 0, reason="needs gVisor, as root")
def test_it_grades_under_gvisor_with_a_resident(tmp_path):
    grade = f"{sys.executable} -m harness grade {ROOT}/examples/right.py"
    script = f"export HARNESS_CACHE=/tmp/c HARNESS_RESIDENT=1; {grade} && {grade} && echo both"
    command = ["runsc", "--network=none", "--ignore-cgroups", "do", "sh", "-c", script]
    done = subprocess.run(command, capture_output=True, text=True, timeout=600)
    assert done.stdout.endswith("both\n"), done.stderr
    assert done.stderr.count("Keeping torch loaded") == 1


def test_doctor_says_what_is_in_force(harness):
    report = harness("doctor").stdout
    assert report.count("✓") == 4
    assert "✗" not in report
