"""Triton kernels: what runs without a GPU, what is caught, and life without Triton."""

import textwrap
import zipfile

import pytest
from common import needs_triton
from learning import running_kernel

from harness.catalogue import Catalogue
from harness.errors import ProblemError, UsageError
from harness.spec.reference import extract_solution
from harness.submission.model import Submission

ADD = "triton-vector-add"
SUM = "x = tl.load(x_ptr + at, at < n); y = tl.load(y_ptr + at, at < n); "
STORE = "tl.store(out_ptr + at, {}, at < n)"
LAUNCH = "kernel[(triton.cdiv(len(x), 64),)](x, y, out, len(x), BLOCK=64)"
TUNED = "kernel[lambda meta: (triton.cdiv(len(x), meta['BLOCK']),)](x, y, out, len(x))"
SIZES = "[triton.Config({'BLOCK': size}) for size in (32, 64, 128)], ['n']"
PLAIN = SUM + STORE.format("x + y")
ATOMIC = SUM + "tl.atomic_add(out_ptr + at, x + y, at < n)"


def write(body=PLAIN, launch=LAUNCH, before="", after="", top=""):
    """A vector addition, with any of its parts replaced."""
    return f"""\
import torch
import triton
import triton.language as tl
from triton.language.extra import libdevice
{top}
@triton.jit
def kernel(x_ptr, y_ptr, out_ptr, n, BLOCK: tl.constexpr):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
{textwrap.indent(body, "    ")}

def vector_add(x, y):
    out = torch.empty_like(x)
    {before}
    {launch}
    {after}
    return out
"""


def adding(expression, **parts):
    return write(SUM + STORE.format(expression), **parts)


@pytest.fixture(scope="module")
def run(service):
    """The results on a vector within one block, and on one that straddles several."""
    grader = service.load(ADD)
    cases = [next(e for e in grader.bank.cases if e.size // 3 == n) for n in (3, 257)]
    return lambda source: grader.make_runner(Submission.from_text("a.py", source)).run_cases(cases)


RIGHT = {
    "logic as the compiler has it": write(
        SUM + "tl.store(out_ptr + at, x + y, at >= 0 and not at >= min(n, 9999))"
    ),
    "a lane's `other`": write(
        "x = tl.load(x_ptr + at, at < 0, 5) - 5 + tl.load(x_ptr + at, at < n)\n"
        + STORE.format("x + tl.load(y_ptr + at, at < n) + tl.load(y_ptr, n < 0, 1) - 1")
    ),
    "libdevice": adding("libdevice.fma(x, 1.0, y) + libdevice.tanh(x * 0)"),
    "reductions of its own": adding(
        "tl.reduce(tl.join(x, y), 1, plus) + (tl.reduce(at, 0, larger) - at.max(0))",
        top="@triton.jit\ndef plus(a, b):\n    return a + b\n"
        "@triton.jit\ndef larger(a, b):\n    if a < b:\n        a = b\n    return a\n",
    ),
    "tensor descriptors": write(
        "start = [tl.program_id(0) * BLOCK]\n"
        "x = tl.make_tensor_descriptor(x_ptr, [n], [1], [BLOCK]).load(start)\n"
        "y = tl.make_tensor_descriptor(y_ptr, [n], [1], [BLOCK]).load(start)\n"
        "tl.make_tensor_descriptor(out_ptr, [n], [1], [BLOCK]).store(start, x + y)"
    ),
    "heuristics": write(
        launch=TUNED, top="@triton.heuristics({'BLOCK': lambda a: triton.next_power_of_2(a['n'])})"
    ),
    "a tuner that resets": write(
        ATOMIC, TUNED, "out.zero_()", top=f"@triton.autotune({SIZES}, reset_to_zero=['out_ptr'])"
    ),
    "a tuner that passes some over": write(
        "tl.static_assert(BLOCK == 64); " + PLAIN,
        TUNED,
        top=f"@triton.autotune({SIZES})",
    ),
    "written for a GPU": write(
        launch=f"with torch.cuda.device(x.device.index): {LAUNCH}",
        before="assert x.is_cuda; out = torch.empty(len(x), device='cuda'); y = y.cuda()",
        after="torch.cuda.synchronize(); assert torch.cuda.get_device_capability() >= (8, 0)",
    ),
    "torch checks and rearranges": write(
        before="x, y = x.index_select(0, torch.arange(len(x)).flip(0)).double(), "
        " torch.cat([y[:1], y[1:]]).flip(0)",
        after="out = out.flip(0); assert torch.allclose(out, (x + y).flip(0).float()); "
        "(x > 0).sum().item()",
    ),
}
FAULTS = {
    "UnmaskedRead: Program 0 reads `x_ptr` at offset 3,": adding("tl.load(x_ptr + at) + y"),
    "OutOfBoundsRead: Program 0 reads `y_ptr` at offset -1,": adding(
        "tl.load(y_ptr + at - 1, at < n)"
    ),
    "OutOfBoundsWrite: Program 0 writes `out_ptr` at offset 3,": write(
        SUM + "tl.store(out_ptr + at, x + y, at <= n)"
    ),
    "OutOfBoundsWrite: Program 0 writes `out_ptr` at offset 9,": write(
        "tl.atomic_add(out_ptr + 9, 1.0)"
    ),
    "StrayPointer: Program 0": write("tl.load(n.to(tl.int64).to(tl.pointer_type(tl.float32)))"),
    "DataRace: Program 1 reads `out_ptr` at offset 0, which program 0": adding(
        "x + y + 0 * tl.load(out_ptr)", before="out.zero_()"
    ),
    "DataRace: Program 1 writes `out_ptr` at offset 64, which program 0 reads": adding(
        "x + y + 0 * tl.load(out_ptr + n // 4)", before="out.zero_()"
    ),
    "computes with torch's `gather`": write(before="x = x.gather(0, x.to(bool).long())"),
    "UnwrittenOutput: Element [64]": write(launch=LAUNCH.replace("triton.cdiv(len(x), 64)", "1")),
    "UnwrittenInput: This atomic": write(ATOMIC),
    "UnwrittenInput: Element [0]": adding("x + y + tl.load(out_ptr + at, at < n)"),
    "arange's range must be a power of 2": write(launch=LAUNCH.replace("64", "100")),
    "unsupported AST node type: Break": write("for i in range(n):\n    break"),
    "computes its result with torch's `add`": write(after="out = x + y"),
    "computes its result with torch's `mul`": write(after="out[:1].mul_(1)"),
    "computes with torch's `add`, and gives that": adding("x", before="x = x + y"),
    "takes values out of a tensor, with `numpy`": write(
        after="out = torch.tensor(x.numpy() + y.numpy())"
    ),
}


@needs_triton
@pytest.mark.parametrize("name", RIGHT)
def test_a_right_kernel_passes(run, name):
    done = run(RIGHT[name])
    assert done.passed, [done.loaded, *(each.comparison for each in done.results)]


@needs_triton
@pytest.mark.parametrize("words", FAULTS)
def test_a_fault_is_named_at_a_line_of_the_learners(run, words):
    errors = (each.outcome.run_error for each in run(FAULTS[words]).results)
    error = next(filter(None, errors))
    assert words in ": ".join([*error.types[:1], error.message]) and error.frames


@needs_triton
def test_a_tuner_that_does_not_reset_adds_many_times_as_on_a_gpu(run):
    done = run(write(ATOMIC, TUNED, "out.zero_()", top=f"@triton.autotune({SIZES})"))
    assert [each.comparison.kind for each in done.results] == ["values", "values"]


@needs_triton
def test_a_missing_mask_is_diagnosed_whatever_the_block(grade):
    result = grade(adding("tl.load(x_ptr + at) + y"), ADD)
    assert (result.verdict, result.known_mistake) == ("error", "load_unmasked")
    assert "tl.load(x_ptr + at) + y" in result.failure.traceback[-1].text


@needs_triton
def test_a_short_grid_is_not_taken_for_a_short_block(grade, service):
    source = extract_solution(service.catalogue.load("triton-softmax"))
    result = grade(source.replace("[(M,)]", "[(1,)]"), "triton-softmax")
    assert "The grid was (1,)" in result.failure.message and not result.known_mistake


@needs_triton
def test_flash_attention_may_not_allocate_the_scores(service):
    grader = service.load("triton-flash-attention")
    source = extract_solution(grader.problem).replace(
        "    grid =", "    q.new_empty(S, S)\n    grid ="
    )
    cases = [each for each in grader.bank.cases if each.group == "long input"][:1]
    (result,) = grader.make_runner(Submission.from_text("a.py", source)).run_cases(cases).results
    assert result.comparison.kind == "cost"


@needs_triton
def test_a_notebooks_live_kernel_is_graded(tmp_path):
    with running_kernel(tmp_path) as cell:
        cell(RIGHT["heuristics"])
        shown = cell(f"import harness\nharness.check(vector_add, {ADD!r}).verdict")
    assert shown[-1]["text/plain"] == "'pass'", shown


@needs_triton
def test_a_pack_runs_kernels_and_keeps_their_rules(harness, service, tmp_path):
    assert harness("export", "--problem", ADD, "--out", "pack").returncode == 0
    with service.reopen(Catalogue([tmp_path / "pack"])) as grader:
        assert grader.grade(write(), ADD).passed
        assert grader.grade(write(after="out = x + y"), ADD).verdict == "forbidden"


@needs_triton
def test_what_the_interpreter_lacks_is_not_taken_for_the_starter(grade):
    assembly = "tl.inline_asm_elementwise('add.f32 $0,$1,$2;', '=f,f,f', [x, y], x.dtype, True, 1)"
    assert "inline_asm not supported" in grade(adding(assembly), ADD).failure.message


def test_an_autograder_installs_triton(harness, tmp_path):
    (tmp_path / "hw.yaml").write_text(f"problems: [{ADD}]")
    harness("export", "--gradescope", "--assignment", "hw.yaml", "--out", ".")
    with zipfile.ZipFile(tmp_path / "autograder.zip") as archive:
        assert b"\ntriton>=" in archive.read("requirements.txt")


def test_the_meta_device_runs_no_kernels(service):
    with (
        service.reopen(service.catalogue, "meta") as grader,
        pytest.raises(UsageError, match="cuda"),
    ):
        grader.grade(write(), ADD)


def test_a_reference_needs_a_formula(service, tmp_path):
    (tmp_path / "mine.yaml").write_text(f"extends: {ADD}\ntitle: Mine")
    (tmp_path / "mine.py").write_text(write())
    with (
        service.reopen(Catalogue([tmp_path])) as grader,
        pytest.raises(ProblemError, match="@formula"),
    ):
        grader.grade(write(), "mine")


def test_without_triton_only_a_grade_is_refused(harness, tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site/sitecustomize.py").write_text("import sys; sys.modules['triton'] = None")
    (tmp_path / "a.py").write_text(write())
    env = {"PYTHONPATH": tmp_path / "site", "HARNESS_CACHE": tmp_path / "cache"}
    try:
        assert "tensor([11.0, 22.0, 33.0])" in harness("show", ADD, env=env).stdout
        refused = harness("grade", "a.py", "--problem", ADD, env=env)
    finally:
        harness("stop", env=env)
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "needs Triton" in refused.stderr
