"""Submissions that are packages, and courses that hand out a tree."""

import json
import zipfile

import pytest
from courses import open_course, write_course, write_tree

from harness.errors import ProblemError
from harness.submission.archive import open_archive
from harness.submission.files import read_candidates, read_files

CLAMP = "def clamp(x):\n    return x * (x > 0)\n"
RELU = "def relu(x):\n    return clamp(x)\n"
TEST = "from nn_lab.ops import relu\ndef test_relu(): assert relu\n"
PYPROJECT = '[project]\nname = "NN-Lab-2"\nversion = "1.5"\n'
LAYOUTS = {
    "relative": {
        "nn_lab/__init__.py": "from .ops import *",
        "nn_lab/ops.py": f"from .core.util import clamp\n{RELU}",
        "nn_lab/core/util.py": CLAMP,
    },
    "src, inside other folders": {
        "hw 1/src/nn_lab/__init__.py": "",
        "hw 1/src/nn_lab/ops.py": f"from nn_lab.util import clamp\n{RELU}",
        "hw 1/src/nn_lab/util.py": CLAMP,
        "hw 1/tests/test_ops.py": TEST,
    },
    "namespace": {
        "lab/a/ops.py": f"from ..b.util import clamp\nimport lab.b.util\n{RELU}",
        "lab/b/util.py": CLAMP,
    },
    "a package elsewhere in the tree": {
        "apps/main.py": f"from needle import clamp\n{RELU}",
        "python/needle/__init__.py": "from .ops import clamp",
        "python/needle/ops.py": f"import needle\n{CLAMP}",
    },
    "the root is the package": {"ops.py": f"from .util import clamp\n{RELU}", "util.py": CLAMP},
    "named like a standard module": {
        "code/ops.py": f"from .util import clamp\n{RELU}",
        "code/util.py": CLAMP,
    },
    "its own metadata": {
        "pyproject.toml": PYPROJECT,
        "nn_lab/__init__.py": """
            from importlib.metadata import version
            assert version("nn_lab") == version("nn-lab-2") == "1.5"
        """,
        "nn_lab/ops.py": f"from nn_lab.util import clamp\n{RELU}",
        "nn_lab/util.py": CLAMP,
    },
    "its own files": {
        "nn_lab/__init__.py": "",
        "nn_lab/conf/floor.txt": "0",
        "slope.json": "1",
        "nn_lab/ops.py": """
            from importlib.resources import files
            FLOOR = int((files(__package__) / "conf" / "floor.txt").read_text())
            def relu(x): return x * (x > FLOOR) * int(open("slope.json").read())
        """,
    },
    "one copy of each class": {
        "nn_lab/__init__.py": "from . import ops",
        "nn_lab/ops.py": """
            import nn_lab
            class Mark: pass
            def relu(x): return x * (x > 0) * (nn_lab.ops.Mark is Mark)
        """,
    },
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_package_is_graded_as_it_is(service, tmp_path, layout):
    result = service.grade(write_tree(tmp_path, LAYOUTS[layout]))
    assert (result.problem, result.verdict) == ("relu", "pass"), result
    assert result.file.endswith(("ops.py", "main.py"))


def test_one_file_of_a_package_is_graded_with_that_package_alone(service, tmp_path):
    files = {
        "lab/__init__.py": "",
        "lab/util.py": CLAMP,
        "lab/parts/ops.py": f"from ..util import clamp\nimport lab.util\n{RELU}",
        "lab/parts/nosy.py": f"from ...classmate import clamp\n{RELU}",
        "classmate.py": CLAMP,
    }
    write_tree(tmp_path, files)
    assert service.grade(tmp_path / "lab/parts/ops.py", "relu").passed
    assert "No module" in service.grade(tmp_path / "lab/parts/nosy.py", "relu").failure.message


def test_the_definition_is_blamed_and_never_a_test_that_imports_it(service, tmp_path):
    files = {
        "a_test.py": TEST,
        "nn_lab/__init__.py": "from .ops import *",
        "nn_lab/ops.py": "from . import util\n\ndef relu(x):\n    return util.clamp(x)\n",
        "nn_lab/util.py": "def clamp(x):\n    return x.nothing\n",
    }
    result = service.grade(write_tree(tmp_path, files), "relu")
    assert result.file == "nn_lab/ops.py"
    lines = [(each.file, each.line, each.text) for each in result.failure.traceback]
    assert lines[-1] == ("nn_lab/util.py", 2, "return x.nothing")


def test_a_package_is_confined_and_its_slow_scratch_code_is_skipped(service, tmp_path):
    (secret := tmp_path / "secret.txt").write_text("secret")
    files = {
        "lab/__init__.py": f"""
            import socket
            for attempt in (lambda: open({str(secret)!r}), socket.socket):
                try: attempt()
                except PermissionError: print("refused")
        """,
        "lab/util.py": CLAMP,
        "lab/ops.py": f"from .util import clamp\n{RELU}\nimport os\nos.abort()\n",
    }
    result = service.grade(write_tree(tmp_path / "work", files), "relu")
    assert result.passed and result.printed.split() == ["refused"] * 2


def test_only_small_files_that_the_code_names_travel(tmp_path):
    names = ["named.txt", "other.txt", "huge.bin", "tables/en.csv"]
    with zipfile.ZipFile(tmp_path / "work.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.py", "open('named.txt'), open('huge.bin'), open(f'{lang}.csv')")
        for name in names:
            archive.writestr(name, bytes(2**22 + 1 if name == "huge.bin" else 1))
    with open_archive(tmp_path, tmp_path) as download:
        (file,) = read_candidates(read_files(download.members))
    assert {*file.submission.files} == {f"work.zip/{n}" for n in ("a.py", *names[::3])}


NET = """
from ..layers import double
from ..settings import OFFSET

def net(x):
    return double(x) + OFFSET + float(open("data/shift.txt").read())
"""
COURSE = {
    "problems/net.yaml": """
        signature: [lab.models.net:net(x), lab.layers:double(x)]
        arrays: numpy
        arguments: {x: {type: array, shape: [3]}}
        groups: {layer: {steps: double(...)}, whole: {steps: net(...)}}
        setup: import lab.unused
        project: hw
        provided: [lab/set*.py]
        data: [data/shift.txt]
    """,
    "problems/net.py": """
        from lab.settings import OFFSET
        def double(x): return 2 * x
        def net(x): return double(x) + OFFSET + float(open("data/shift.txt").read())
    """,
    "hw/lab/__init__.py": "",
    "hw/lab/unused.py": "",
    "hw/lab/settings.py": "OFFSET = 1",
    "hw/lab/layers.py": "def double(x):\n    raise NotImplementedError\n",
    "hw/lab/models/net.py": "from ..layers import *\ndef net(x):\n    raise NotImplementedError\n",
    "data/shift.txt": "0.5",
}
DOUBLE = "def double(x): return x + x"
UPLOADS = {
    "whole, with the course's files altered": {
        "me/hw/lab/models/net.py": NET,
        "me/hw/lab/layers.py": DOUBLE,
        "me/hw/lab/settings.py": "OFFSET = 7",
        "me/hw/data/shift.txt": "9",
        "me/old.py": "def net(x): return x",
    },
    "the package's contents": {"models/net.py": NET, "layers.py": DOUBLE},
    "the edited files alone": {"net.py": NET, "layers.py": DOUBLE},
    "those in a folder": {"hw/net.py": NET, "hw/layers.py": DOUBLE},
}


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return write_course(tmp_path_factory.mktemp("course"), COURSE)


@pytest.mark.parametrize("upload", UPLOADS)
def test_an_upload_takes_its_place_in_the_courses_tree(course, tmp_path, upload):
    with open_course(course) as grader:
        result = grader.grade(write_tree(tmp_path, UPLOADS[upload]))
    assert result.passed and result.file == next(iter(UPLOADS[upload])), result


def test_a_large_tree_is_read_only_where_it_matters(course, tmp_path):
    others = {f"other/{number}.py": "def helper(x): return x" for number in range(20)}
    with open_course(course) as grader:
        absent = grader.grade(write_tree(tmp_path, others), "net")
        files = {"lab/models/net.py": NET, "lab/layers.py": DOUBLE}
        present = grader.grade(write_tree(tmp_path, files), "net")
    assert (absent.verdict, absent.file) == ("not-found", "lab/models/net.py")
    assert present.passed and "other/" not in str(present.notes)


def test_a_project_validates_and_is_handed_out(course, harness, grade_json, tmp_path):
    assert (done := harness("validate", "--no-mutants", cwd=course)).returncode == 0, done.stdout
    pack = tmp_path / "pack"
    assert harness("export", "--out", pack, cwd=course).returncode == 0
    assert json.loads((pack / "harness-pack.json").read_text())["version"] == 3
    assert "harness grade starters/hw\n" in (pack / "README.md").read_text()
    assert (pack / "starters/hw/data/shift.txt").read_text() == "0.5"
    assert harness("start", "net", "mine", cwd=pack).returncode == 0
    write_tree(pack / "mine", {"lab/layers.py": DOUBLE})
    write_tree(pack / "starters/hw", {"lab/layers.py": DOUBLE, "lab/models/net.py": NET})
    _, results = grade_json("mine", "starters/hw", cwd=pack)
    assert [result["score"] for result in results] == [0.5, 1]


@pytest.mark.parametrize(
    "line, message",
    [
        ("data: [../secret.txt]", "with no `..`"),
        ("data: [absent.txt]", "no such file"),
        ("data: [link.txt]", "a link out of the course's folder"),
        ("project: problems", "students get this folder"),
        ("project: hw\nprovided: [absent]", "nothing in hw matches"),
    ],
)
def test_a_spec_names_only_its_own_courses_files(tmp_path, line, message):
    files = {"problems/f.yaml": f"signature: f()\n{line}", "problems/f.py": "", "hw/f.py": ""}
    course = write_course(tmp_path / "course", files)
    (tmp_path / "secret.txt").touch()
    (course / "link.txt").symlink_to(tmp_path / "secret.txt")
    with open_course(course) as grader, pytest.raises(ProblemError, match=message):
        grader.catalogue.load("f")
