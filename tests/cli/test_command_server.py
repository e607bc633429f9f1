"""A command gives the same in a fork of the command server as in a process of its own."""

import json
import os
import pty
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from common import ROOT, has_ended, heed_keys, run_harness, wait_for
from flagship import PLAIN, WRONG, solution

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the command server needs Linux")
HARNESS = [sys.executable, "-P", "-m", "harness"]
HANGS = solution(first="open('begun', 'w'); __import__('time').sleep(999)")
SECRETS = ("API_KEY", "LANGCHAIN_API_KEY", "HOMEBREW_GITHUB_API_TOKEN", "PYTHON_API_TOKEN")
LOG_FORKS = """
import os
def log():
    with open({!r}, "a") as file:
        print(os.getpid(), file=file)
os.register_at_fork(before=log)
"""


def list_servers():
    servers = []
    for lock in Path(os.environ["HARNESS_CACHE"]).glob("residents/commands-*.lock"):
        with suppress(ValueError, psutil.NoSuchProcess):
            servers.append(psutil.Process(json.loads(lock.read_text())[0]))
    return [each for each in servers if not has_ended(each)]


@pytest.fixture(scope="module", autouse=True)
def own_cache(tmp_path_factory):
    home = tmp_path_factory.mktemp("own")
    (library := home / "site-packages").mkdir()
    (library / "sitecustomize.py").write_text(LOG_FORKS.format(str(home / "forks")))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HARNESS_CACHE", str(home / ("long" * 30)))  # too long for a socket's path
        patch.setenv("PYTHONPATH", str(library), prepend=os.pathsep)
        yield
        run_harness("stop")


@pytest.fixture
def server(harness, tmp_path):
    """The only command server. The test's folder has a right answer and a wrong one."""
    (tmp_path / "right.py").write_text(PLAIN)
    (tmp_path / "wrong.py").write_text(WRONG["2i over dim"])
    if len(servers := list_servers()) > 1:
        for each in servers:
            each.kill()
        wait_for(lambda: not list_servers())
    assert harness("grade", "right.py").returncode == 0
    (found,) = wait_for(list_servers)
    return found


def count_forks(server, action):
    """The result of the action, and how often the server forked meanwhile."""
    (log := Path(os.environ["HARNESS_CACHE"]).with_name("forks")).write_text("")
    return action(), log.read_text().split().count(str(server.pid))


def shell(line, folder):
    script = f'harness() {{ {" ".join(HARNESS)} "$@"; }}; {line}'
    done = subprocess.run(["bash", "-c", script], cwd=folder, capture_output=True, timeout=600)
    return done.returncode, done.stdout, done.stderr


@pytest.mark.parametrize(
    "line",
    [
        "harness grade right.py wrong.py",
        "harness grade --json - < wrong.py",
        "cat right.py | harness grade -",
        "harness grade absent.py",
        "harness grade wrong.py --problem none-such",
        "harness run wrong.py --failing",
        "echo 'timestep_embedding(torch.tensor([1]), 4)' | harness run right.py -",
        "mkdir -p é && cp wrong.py é/$'\\xff.py' && cd é && harness grade *.py",
        "echo first > log; harness grade right.py >> log; echo last >> log; cat log",
        "harness grade right.py wrong.py | true; echo ${PIPESTATUS[0]}",
        "harness grade right.py > /dev/full 2> /dev/null",
        "umask 027; HARNESS_PROGRESS=p harness grade right.py; stat -c %a p p/*/*; rm -r p",
        "harness grade <(cat wrong.py) --problem timestep-embedding",
        "harness grade right.py <&-",
    ],
)
def test_it_changes_nothing(server, tmp_path, line):
    # An option of Python's keeps a command in its own process, with the same resident torch.
    alone = shell(f'harness() {{ {sys.executable} -B -P -m harness "$@"; }}; {line}', tmp_path)
    served, forks = count_forks(server, lambda: shell(line, tmp_path))
    assert served == alone
    assert forks == (0 if "<(" in line or "<&-" in line else 1)


def test_a_terminal_gets_colour_and_the_next_step(server, tmp_path, monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    ours, theirs = pty.openpty()
    options = {"cwd": tmp_path, "stdout": theirs, "stderr": theirs}
    _, forks = count_forks(
        server, lambda: subprocess.run([*HARNESS, "grade", "wrong.py"], **options)
    )
    os.close(theirs)
    shown = b""
    with suppress(OSError), open(ours, "rb", buffering=0) as terminal:
        while part := terminal.read(9999):
            shown += part
    assert forks == 1
    assert b"\x1b[31m" in shown
    assert b"harness run wrong.py --failing" in shown


@pytest.fixture
def hanging(server, tmp_path):
    """A command whose submission hangs, the fork that runs it, and the worker."""

    def find_worker():
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                if Path(process.cwd(), "begun").exists() and str(tmp_path) in process.cwd():
                    return process
        return None

    (tmp_path / "hangs.py").write_text(HANGS)
    (tmp_path / "patient.yaml").write_text("extends: timestep-embedding\nlimits: {seconds: 600}")
    wait_for(lambda: not server.children())
    with subprocess.Popen(
        [*HARNESS, "grade", "hangs.py", "--problems", ".", "--problem", "patient"],
        cwd=tmp_path,
        env=os.environ | {"TMPDIR": str(tmp_path)},
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=heed_keys,
        process_group=0,  # a job of its own, as a shell would make
    ) as command:
        worker, (fork,) = wait_for(find_worker), server.children()
        yield command, fork
        command.kill()
        wait_for(lambda: has_ended(fork) and has_ended(worker))
        wait_for(lambda: not list(tmp_path.glob("harness-*")))


def test_ctrl_c_stops_the_grade(hanging):
    command, _ = hanging
    command.send_signal(signal.SIGINT)
    assert (command.stderr.read(), command.wait()) == ("\nAborted!\n", 1)


def suspend(command, fork):
    """Ctrl-Z. A fork at work wakes ten times a second, to measure its worker."""

    def is_asleep():
        before = fork.num_ctx_switches()
        time.sleep(0.5)
        return fork.num_ctx_switches() == before

    command.send_signal(signal.SIGTSTP)
    wait_for(lambda: psutil.Process(command.pid).status() == psutil.STATUS_STOPPED and is_asleep())


def test_ctrl_z_suspends_the_grade_until_it_is_resumed(hanging):
    command, fork = hanging
    suspend(command, fork)
    before = fork.num_ctx_switches().voluntary
    command.send_signal(signal.SIGCONT)
    wait_for(lambda: fork.num_ctx_switches().voluntary > before + 5)
    command.send_signal(signal.SIGINT)
    assert (command.stderr.read(), command.wait()) == ("\nAborted!\n", 1)


@pytest.mark.parametrize("suspended", [False, True])
def test_killing_the_command_ends_its_fork(hanging, suspended):
    command, fork = hanging
    if suspended:
        suspend(command, fork)
    command.kill()
    wait_for(lambda: has_ended(fork))
    assert command.stderr.read() == ""


def test_a_fork_that_is_killed_is_a_fault_of_the_harness(hanging):
    command, fork = hanging
    fork.kill()
    assert "was killed" in command.stderr.read()
    assert command.wait() == 3


@pytest.mark.parametrize("blow", ["SIGKILL", "SIGSTOP"])
def test_the_command_answers_once_when_the_server_dies_or_hangs(harness, server, blow):
    expected = harness("grade", "wrong.py")
    server.send_signal(signal.Signals[blow])
    done = harness("grade", "wrong.py")
    assert (done.returncode, done.stdout, done.stderr) == (1, expected.stdout, "")
    assert has_ended(server)
    assert wait_for(list_servers) != [server]


def test_it_holds_no_torch_no_thread_and_no_secret(harness, server):
    server.kill()
    wait_for(lambda: has_ended(server))
    for _ in range(2):
        harness("grade", "wrong.py", env=dict.fromkeys(SECRETS, "hunter2"))
        (server,) = wait_for(list_servers)
    assert "hunter2" not in server.environ().values()
    assert not [each for each in server.memory_maps() if "torch" in each.path]
    assert server.num_threads() == 1


@pytest.mark.parametrize("prefix", ["LC_ALL=POSIX", "ulimit -n 999;"])
def test_a_command_with_other_settings_or_limits_has_another_server(server, tmp_path, prefix):
    done, forks = count_forks(server, lambda: shell(f"{prefix} harness grade right.py", tmp_path))
    assert (done[0], forks) == (0, 0)
    wait_for(lambda: len(list_servers()) == 2)


def test_stop_ends_it_and_none_is_left_unless_it_is_wanted(harness, server):
    assert harness("stop").stdout == "Stopped.\n"
    wait_for(lambda: has_ended(server))
    assert harness("grade", "right.py", env={"HARNESS_RESIDENT": 0}).returncode == 0
    assert harness("stop").stdout == "No resident server is running.\n"


def test_a_program_that_calls_main_goes_on_afterwards(server, tmp_path):
    (tmp_path / "wrapper.py").write_text(
        "from harness.cli import main\nprint('before')\n"
        "try: main()\nexcept SystemExit as ending: print('after', ending.code)"
    )
    line = f"{sys.executable} -P wrapper.py grade wrong.py"
    (_, printed, _), forks = count_forks(server, lambda: shell(line, tmp_path))
    assert (forks, printed.splitlines()[0], printed.splitlines()[-1]) == (1, b"before", b"after 1")


def test_changed_code_takes_effect_at_once(server, tmp_path):
    copy = tmp_path / "copy"
    shutil.copytree(ROOT / "harness", copy / "harness")
    for folder in ("problems", "reference", "templates"):
        (copy / folder).symlink_to(ROOT / folder)
    line = f"PYTHONPATH={copy}:$PYTHONPATH harness grade right.py"
    assert shell(line, tmp_path)[0] == 0
    (other,) = wait_for(lambda: set(list_servers()) - {server})
    assert count_forks(other, lambda: shell(line, tmp_path))[1] == 1
    with (copy / "harness/progress.py").open("a") as source:
        source.write("\ndef record(results): print('changed')\n")
    assert shell(line, tmp_path)[1].startswith(b"changed")
    assert has_ended(other)
