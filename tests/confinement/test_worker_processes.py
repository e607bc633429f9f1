"""A problem may allow processes. They are confined as their parent is, and share its limits."""

import sys
import textwrap

import psutil
import pytest
from courses import open_course, write_course

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="confinement needs Linux")

SPEC = "signature: {}()\nlimits: {{processes: {}, seconds: 1, memory_mb: 200}}"
HEAD = """
import multiprocessing as mp, os, socket, time
from concurrent.futures import ProcessPoolExecutor
def square(n): return n * n
def put(box, n): box.put(n * n)
"""
RIGHT = {
    "a pool": "with mp.Pool() as pool: return pool.map(square, range(3))",
    "spawn": "with mp.get_context('spawn').Pool(2) as pool: return pool.map(square, range(3))",
    "an executor": "with ProcessPoolExecutor(2) as pool: return [*pool.map(square, range(3))]",
    "pools that are never closed": """
        for _ in range(3): found = (pool := mp.Pool(2)).map(square, range(3))
        return found
    """,
    "a queue": """
        box, count = mp.Queue(), mp.Value("i", 3)
        for n in range(count.value): mp.Process(target=put, args=(box, n)).start()
        return sorted(box.get() for _ in range(3))
    """,
    "a manager": """
        with mp.Manager() as manager, mp.Pool(2) as pool:
            box = manager.Queue()
            pool.starmap(put, [(box, n) for n in range(3)])
            return sorted(box.get() for _ in range(3))
    """,
}
STOPPED = {
    "a large pool": ("mp.Pool(5)", "this problem allows 4 processes"),
    "forks behind its back": (
        """
        import posix
        for _ in range(3): posix.fork()
        time.sleep(9)
        """,
        "started more than 4 processes",
    ),
    "time together": (
        "with mp.Pool(2) as pool: pool.map(sum, [range(10**11)] * 2)",
        "did not finish within 1 s",
    ),
}


def answer(body, name="squares"):
    return f"{HEAD}def {name}():\n{textwrap.indent(textwrap.dedent(body), '    ')}\n"


@pytest.fixture(scope="module")
def grader(tmp_path_factory, isolated):
    files = {
        "problems/squares.yaml": SPEC.format("squares", 4) + "\ngroups: {all: {cases: 2}}",
        "problems/squares.py": answer(RIGHT["a pool"]),
        "problems/roomy.yaml": "signature: roomy()\nlimits: {processes: 4, memory_mb: 64}",
        "problems/roomy.py": "def roomy(): return 1",
        "problems/alone.yaml": SPEC.format("alone", 0),
        "problems/alone.py": "def alone(): return [0, 1, 4]",
    }
    with open_course(write_course(tmp_path_factory.mktemp("course"), files)) as grader:
        yield grader


@pytest.mark.parametrize("way", RIGHT)
def test_multiprocessing_works(grader, way):
    result = grader.grade(answer(RIGHT[way]))
    assert result.passed, result.failure


def test_only_where_the_problem_allows_it(grader):
    result = grader.grade(answer(RIGHT["a pool"], "alone"))
    assert "unless the page allows some" in result.failure.message


@pytest.mark.parametrize("way", STOPPED)
def test_they_share_their_parents_limits(grader, way):
    body, words = STOPPED[way]
    assert words in grader.grade(answer(body)).failure.message


def test_their_memory_counts_together(grader):
    body = """
        import mmap
        def hold(): block = mmap.mmap(-1, 2**29, mmap.MAP_SHARED | mmap.MAP_POPULATE); time.sleep(9)
        for _ in range(3): mp.Process(target=hold).start()
        time.sleep(9)
    """
    assert grader.grade(answer(body, "roomy")).verdict == "memory-limit"


def test_a_child_is_confined_and_ends_with_the_grade(grader, tmp_path):
    (secret := tmp_path / "secret").write_text("secret")
    body = f"""
        attempts = [
            (open, {str(secret)!r}), (os.listdir, "/dev/shm"), (socket.socket,), (os.setsid,),
            (os.setpgid, 0, 0), (os.execv, {sys.executable!r}, ["-V"]),
            (os.kill, os.getppid(), 0),
        ]
        box = mp.SimpleQueue()
        if not os.fork():
            refused = 0
            for act, *given in attempts:
                try: act(*given)
                except PermissionError: refused += 1
            box.put((refused, os.getpid()))
            time.sleep(60)
        refused, child = box.get()
        return child, [0, 1, 4] if refused == len(attempts) else refused
    """
    once = "import functools\nprobe = functools.cache(probe)\n"
    squares = "def squares(): print(probe()[0]); return probe()[1]"
    result = grader.grade(answer(body, "probe") + once + squares)
    assert result.passed, result.failure
    left = [
        psutil.Process(pid) for pid in map(int, result.printed.split()) if psutil.pid_exists(pid)
    ]
    assert result.printed
    _, alive = psutil.wait_procs(left, timeout=0.3)
    assert all(each.status() == psutil.STATUS_ZOMBIE for each in alive)
