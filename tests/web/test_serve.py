"""What `harness serve` refuses, and how it treats the learner's files."""

import http.client
import json
import subprocess
import sys
from types import SimpleNamespace
from urllib.parse import urlsplit

import psutil
import pytest
from learning import DIAGNOSIS, FLAGSHIP, RIGHT, WRONG, running

from harness.web.history import MAX_BYTES, MAX_VERSIONS, History

WORK = f"api/{FLAGSHIP}/work"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    home = tmp_path_factory.mktemp("served")
    with running("serve", "--port", 0, cwd=home) as (process, line):
        address = urlsplit(line().split()[1])

        def ask(method, path, body=None, *, prefix=address.path, **headers):
            headers = {"Origin": f"http://{address.netloc}"} | headers
            sent = {name.replace("_", "-"): text for name, text in headers.items() if text}
            connection = http.client.HTTPConnection(address.netloc, timeout=120)
            connection.request(method, prefix + path, body and json.dumps(body), sent)
            response = connection.getresponse()
            text = response.read().decode()
            connection.close()
            return response.status, json.loads(text) if text.startswith("{") else text

        yield SimpleNamespace(ask=ask, home=home, pid=process.pid, port=address.port)
    assert process.returncode == 0


@pytest.fixture
def file(server):
    file = server.home / "timestep_embedding.py"
    yield file
    file.unlink(missing_ok=True)


def test_it_listens_on_loopback_only(server):
    sockets = psutil.Process(server.pid).net_connections()
    assert [s.laddr.ip for s in sockets if s.status == "LISTEN"] == ["127.0.0.1"]


@pytest.mark.parametrize(
    "wrong",
    [
        {"prefix": "/"},
        {"prefix": "/0123456789abcdef0123456789abcdef/"},
        {"prefix": "/%C3%A9/"},
        {"Host": "course.example", "Origin": "http://course.example"},
        {"Origin": "http://course.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Origin": None},
    ],
    ids=str,
)
def test_a_stranger_changes_nothing(server, file, wrong):
    assert server.ask("PUT", WORK, {"text": "x", "version": ""}, **wrong)[0] == 403
    assert not file.exists()


def test_reading_needs_the_token_too(server):
    assert server.ask("GET", "", Origin=None)[0] == 200
    assert server.ask("GET", "", prefix="/", Origin=None)[0] == 403
    assert server.ask("GET", "drafts/key?guess", prefix="/", Origin=None)[0] == 403


@pytest.mark.parametrize("path", ["static/../base.html", "problems/none.html", "api/../work"])
def test_only_its_own_pages_are_served(server, path):
    assert server.ask("GET", path)[0] == 404


def test_a_save_must_name_the_version_that_it_replaces(server, file):
    _, first = server.ask("PUT", WORK, {"text": "one", "version": ""})
    assert server.ask("PUT", WORK, {"text": "two", "version": ""})[0] == 409
    file.write_text("elsewhere")
    assert server.ask("PUT", WORK, {"text": "two", **first})[0] == 409
    assert [path.read_text() for path in server.home.iterdir()] == ["elsewhere"]


def test_a_tabs_last_edit_wins_in_whatever_order_its_saves_arrive(server, file):
    for sequence in (1, 3, 2):
        edit = {"text": f"edit {sequence}", "version": "", "tab": "a", "sequence": sequence}
        assert server.ask("PUT", WORK, edit)[0] == 200
    assert file.read_text() == "edit 3"
    file.write_text("elsewhere")
    assert server.ask("PUT", WORK, edit | {"sequence": 4})[0] == 409


def test_the_history_is_bounded_and_drops_small_edits_first(tmp_path):
    history = History(tmp_path / "answer.py")
    history.add(RIGHT)
    for number in range(2 * MAX_VERSIONS):
        history.add(f"x = {number:03}\n")
    texts = [version.text for version in history.list_versions()]
    assert (len(texts), texts[0], texts[-1]) == (MAX_VERSIONS, RIGHT, f"x = {number:03}\n")
    for letter in "abcdefghijkl":
        history.add(letter * 2**20)
    assert sum(path.stat().st_size for path in history.folders[0].iterdir()) <= MAX_BYTES
    assert list(tmp_path.iterdir()) == []


def test_a_history_beside_the_work_is_not_taken_for_a_solution(tmp_path, monkeypatch, harness):
    (tmp_path / "blocked").write_text("a file, where the history's folder would go")
    (work := tmp_path / "class" / "ada").mkdir(parents=True)
    with monkeypatch.context() as patch:
        patch.setenv("HARNESS_PROGRESS", str(tmp_path / "blocked"))
        history = History(work / "timestep_embedding.py")
    history.add(RIGHT)
    assert [path.read_text() for path in work.rglob("*.txt")] == [RIGHT]
    assert [version.text for version in history.list_versions()] == [RIGHT]
    (work / "timestep_embedding.py").write_text(WRONG)

    command = [sys.executable, "-m", "pytest", "--harness", "--collect-only", "-q"]
    collected = subprocess.run(command, cwd=work, capture_output=True, text=True).stdout
    assert "1 test collected" in collected
    done = harness("batch", "class", "--problem", FLAGSHIP, "--out", "out")
    assert done.returncode == 0, done.stderr
    assert any(DIAGNOSIS in page.read_text() for page in (tmp_path / "out").rglob("*.html"))


@pytest.mark.parametrize(
    ("head", "encoding"), [("", "utf-8-sig"), ("# coding: latin-1\r\n", "latin-1")]
)
def test_a_file_as_people_save_it(server, file, head, encoding):
    text = f"{head}# é\r\n" + RIGHT.replace("\n", "\r\n")
    file.write_bytes(text.encode(encoding))
    file.chmod(0o600)
    _, work = server.ask("GET", WORK)
    assert work["text"] == text
    assert server.ask("PUT", WORK, work | {"text": f"{text}# ü\r\n"})[0] == 200
    assert server.ask("GET", WORK)[1]["text"].endswith("# ü\r\n")
    assert file.stat().st_mode & 0o777 == 0o600
    assert server.ask("POST", f"api/{FLAGSHIP}/grade")[1]["result"]["verdict"] == "pass"


def test_bad_input_is_refused_with_its_cause(server, file):
    assert server.ask("PUT", WORK, {"text": 1})[0] == 400
    assert server.ask("PUT", WORK, Content_Length=str(2**30))[0] == 413
    status, why = server.ask("PUT", WORK, {"text": "#" * (2**20 + 1), "version": ""})
    assert (status, "1 MB" in why) == (400, True)
    file.write_bytes(b"\n\n\xff\xfe")
    status, why = server.ask("GET", WORK)
    assert (status, "save it as UTF-8" in why) == (400, True)


def test_a_port_in_use_is_a_wrong_call(server, harness):
    done = harness("serve", "--port", server.port)
    assert done.returncode == 2
    assert f"port {server.port}" in done.stderr
