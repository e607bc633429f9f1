"""What a pack holds, what it must not hold, and grading against one."""

import json
import shutil

import pytest
from common import COURSE, ROOT, run_harness

from harness.authoring.pack_export import SEED
from harness.catalogue import Catalogue
from harness.packs.frozen_bank import freeze, thaw

VARIANT = "timestep-embedding@ordering=sin_cos"
SPEC = """\
title: Blend
statement: Blend them.
signature: blend(x, weight)
sizes: {N: {min: 1, max: 9}}
arguments:
  x: {type: array, shape: [N]}
  weight: {type: integer, min: 2, max: 9}
  exam_input: {type: choice, values: [8675309]}
returns: A tensor.
groups:
  values:
  final exam: {steps: "blend(x + 271828, exam_input)", hidden: true}
regressions: [{args: {x: [314159], weight: 2}}]
examples: [{args: {x: [1, 2], weight: 3}}]
pictures: [{kind: lines, code: "blend(torch.ones(2, 3), 2)", caption: Flat.}]
equivalent: {"private_name * weight -> 0": Only here to be searched for.}
"""
REFERENCE = """\
from harness.author import mistake


def blend(x, weight):
    private_name = x.flip(0) + x
    return private_name * weight


@mistake("A sentence for the official run.")
def negated_by_mistake(x, weight):
    return -blend(x, weight)
"""


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    (folder / "blend.yaml").write_text(SPEC)
    (folder / "blend.py").write_text(REFERENCE)
    return folder


@pytest.fixture(scope="module")
def exported(course, tmp_path_factory):
    out = tmp_path_factory.mktemp("packs") / "hand out"
    done = run_harness(
        "export", "--out", out, "--problems", course, "--problem", "blend", "--problem", VARIANT
    )
    assert done.returncode == 0, done.stderr
    return out, done.stderr


@pytest.fixture
def pack(exported, tmp_path):
    """A learner's copy, in the folder where the `harness` fixture runs."""
    return shutil.copytree(exported[0], tmp_path, dirs_exist_ok=True)


@pytest.fixture
def old_pack(tmp_path):
    return shutil.copytree(ROOT / "tests/data/pack-v1", tmp_path, dirs_exist_ok=True)


def test_a_pack_holds_no_reference_and_no_hidden_value(pack, course, service):
    everything = b"".join(path.read_bytes() for path in pack.rglob("*") if path.is_file())
    flagship = (ROOT / "reference/positional/timestep-embedding.py").read_text("utf-8")
    lines = [line.strip() for line in (REFERENCE + flagship).split("\n")]
    secrets = [line for line in lines if len(line) > 24 and not line.startswith("def blend")]
    secrets.remove("def timestep_embedding(timesteps, dim, max_period):")
    secrets += ["private_name", "negated_by_mistake", "A sentence for", str(course)]
    secrets += ["final exam", "exam_input", "8675309", "271828", "314159"]
    assert [secret for secret in secrets if secret.encode() in everything] == []

    def answers(seed):
        with service.reopen(Catalogue([course]), seed=seed) as fresh:
            grader = fresh.load("blend")
            large = (e for e in grader.bank.cases if e.size > 8)
            # A constant result, as of rows of zeros, is in any bank.
            bank_cases = [e for e in large if len(set(e.expected.wants[0].target)) > 1]
        found = {e.group for e in bank_cases if e.expected.wants[0].target_bytes in everything}
        return found, sum(e.expected.wants[0].target_bytes in everything for e in bank_cases)

    assert answers(SEED)[0] == {"values"}  # so the search does find what is there
    assert answers(0)[1] == 0


def test_export_says_which_references_are_public(exported):
    (notice,) = [line for line in exported[1].splitlines() if "bundled reference" in line]
    assert VARIANT in notice
    assert "blend" not in notice


def test_a_learner_lists_reads_and_starts_offline(pack, harness):
    listed = json.loads(harness("list", "--json").stdout)
    assert [problem["id"] for problem in listed] == ["blend", "timestep-embedding"]
    assert "[9.0, 9.0]" in harness("show", "blend").stdout
    assert VARIANT in harness("show", "timestep-embedding").stdout
    harness("start", "timestep-embedding", "mine.py")
    assert VARIANT in (pack / "mine.py").read_text()
    assert (pack / "mine.py").read_text() == (pack / "starters/timestep_embedding.py").read_text()
    assert "choose from" in harness("show", "timestep-embedding@shift=1").stderr
    assert "holds no solution" in harness("solution", "blend").stderr


def test_a_learner_gets_the_smallest_case_and_a_general_diagnosis(pack, grade_json):
    (pack / "right.py").write_text("def blend(x, weight):\n    return weight * (x + x.flip(0))")
    (pack / "wrong.py").write_text("def blend(x, weight):\n    return -weight * (x + x.flip(0))")
    _, (right, wrong) = grade_json("../right.py", "../wrong.py", cwd=pack / "starters")
    assert (right["verdict"], wrong["verdict"]) == ("pass", "wrong-answer")
    assert "has more cases, and searches further" in right["notes"][-1]
    assert (wrong["mistake"], wrong["known_mistake"]) == ("Every value has the wrong sign.", None)
    assert "," not in wrong["failure"]["call"].partition("]")[0]  # one element


def test_a_packs_variant_takes_the_place_of_the_bundled_problem(pack, grade_json):
    _, (result,) = grade_json(ROOT / "examples/right.py", "--problem", "timestep-embedding")
    assert (result["problem"], result["verdict"]) == (VARIANT, "wrong-answer")
    assert result["mistake"].startswith("The two halves of the last axis are swapped.")


def test_export_replaces_a_pack_and_refuses_any_other_folder(pack, course, harness):
    again = ["export", "--problems", course, "--problem", "blend", "--out"]
    assert harness(*again, pack, cwd=course).returncode == 0
    assert not list(pack.rglob("timestep*"))
    assert "holds other files" in harness(*again, course, cwd=course).stderr


def test_freezing_keeps_every_case_and_expected_result(service):
    bank = service.load("gated-mean").bank
    for before, after in zip(bank.cases, thaw(freeze(bank)).cases, strict=True):
        assert (before.case, before.expected.wants) == (after.case, after.expected.wants)
        assert before.expected.raised == after.expected.raised


def test_a_version_1_pack_still_grades(old_pack, grade_json, harness):
    """tests/data/pack-v1 stands for the packs that people keep: never make it again."""
    source = (COURSE / "gated-mean.py").read_text().partition("\n@")[0]
    (old_pack / "right.py").write_text(source)
    (old_pack / "wrong.py").write_text(source.replace("self.gate(x)", "self.gate(x.detach())"))
    _, (right, wrong) = grade_json("right.py", "wrong.py")
    assert (right["verdict"], len(right["groups"])) == ("pass", 4)
    assert right["notes"][-1].endswith("Only it can judge: long, thinning.")
    assert [group["name"] for group in wrong["groups"] if not group["passed"]] == ["gradients"]
    assert "[4.0, 6.0]" in harness("show", "gated-mean").stdout


@pytest.mark.parametrize(
    ("file", "change", "words"),
    [
        ("harness-pack.json", lambda b: b.replace(b": 1,", b": 99,", 1), "has version 99"),
        ("harness-pack.json", lambda b: b[:100], "get a fresh copy"),
        ("cases/gated_mean.msgpack", lambda b: b[:-1], "is damaged"),
    ],
)
def test_a_later_or_damaged_pack_is_never_a_score(old_pack, harness, file, change, words):
    (old_pack / file).write_bytes(change((old_pack / file).read_bytes()))
    (old_pack / "mine.py").write_text("class GatedMean: pass")
    done = harness("grade", "mine.py")
    assert (done.returncode, done.stdout, words in done.stderr) == (2, "", True), done.stderr


@pytest.mark.parametrize("name", ["answer.py", "starters/timestep_embedding.py"])
def test_exporting_again_neither_hands_out_nor_loses_a_file(harness, tmp_path, name):
    export = ["export", "--problem", "timestep-embedding", "--out", "pack"]
    assert harness(*export).returncode == 0
    (tmp_path / "pack" / name).write_text("my work")
    done = harness(*export)
    assert (done.returncode, name in done.stderr) == (2, True)
    assert (tmp_path / "pack" / name).read_text() == "my work"
