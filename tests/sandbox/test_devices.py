"""Devices. The GPU tests skip where there is none."""

import functools

import pytest
import torch
from common import ROOT, needs_triton
from flagship import JOIN, PLAIN, solution

from harness.catalogue import Catalogue
from harness.devices import Device
from harness.internals import triton
from harness.sandbox import worker_client
from harness.service.timing import TOO_QUICK
from harness.spec.reference import extract_solution
from harness.submission.model import Submission

RIGHT = (ROOT / "examples" / "right.py").read_text()
GPUS = [
    pytest.param(name, marks=pytest.mark.skipif(not present, reason=f"no {name} device"))
    for name, present in (("cuda", torch.cuda.is_available()), ("mps", torch.mps.is_available()))
]


@pytest.fixture
def on(service):
    def run(device, source, name="timestep-embedding"):
        with service.reopen(service.catalogue, device) as grader:
            return grader.grade(source, name)

    return run


@pytest.mark.parametrize("device", ["meta", *GPUS])
def test_a_tensor_made_on_the_cpu_is_found(on, device):
    assert on(device, RIGHT).passed
    mixed = on(device, PLAIN)
    assert mixed.verdict == "error"
    assert f".to('{device}')" in mixed.failure.call
    stranded = on(device, solution(first="t = torch.zeros(t.shape)", result=JOIN))
    assert f"is on cpu; it should be on {device}" in stranded.failure.message


def test_meta_judges_placement_only_and_says_so(on):
    result = on("meta", RIGHT.replace("angles.cos()", "angles.tan()"))
    assert result.passed
    assert "placement" in result.notes[0]


@pytest.mark.parametrize("device", ["cuda", "mps"])
def test_an_absent_device_is_an_error(harness, device):
    if getattr(torch, device).is_available():
        pytest.skip(f"there is a {device} device")
    done = harness("grade", ROOT / "examples" / "right.py", "--device", device)
    assert (done.returncode, done.stdout) == (2, "")
    assert "no such device" in done.stderr


def test_mps_is_spared_the_cases_that_need_float64(service):
    bank_cases = service.load("rope-2d").bank.cases
    assert {entry.group for entry in bank_cases if not entry.runs_on(Device.MPS)} == {
        "table dtypes"
    }


def test_a_cpu_grade_prints_nothing_about_the_gpu(on, service):
    result = on("cpu", extract_solution(service.catalogue.load("softmax")), "softmax")
    assert (result.verdict, result.printed) == ("pass", "")


@pytest.mark.parametrize("device", GPUS[:1])
def test_gpu_memory_is_bounded(on, device):
    def taking(gigabytes):
        line = f"    torch.empty(int({gigabytes} * 2**28), device=timesteps.device)\n    half ="
        return on(device, RIGHT.replace("    half =", line)).verdict

    assert (taking(0.5), taking(2)) == ("pass", "memory-limit")


@pytest.mark.parametrize("name", Catalogue().files)
@pytest.mark.parametrize("device", GPUS)
def test_every_reference_passes_on_a_gpu(on, service, device, name):
    problem = service.catalogue.load(name)
    if problem.is_triton and not (device == "cuda" and triton.is_installed()):
        pytest.skip("it needs Triton and CUDA")
    assert on(device, extract_solution(problem), name).passed


@pytest.mark.parametrize("device", GPUS)
def test_an_answer_is_timed_on_a_gpu(service, device):
    with service.reopen(service.catalogue, device) as grader:
        assert grader.grade(RIGHT, timed=True).timing.not_timed in (None, TOO_QUICK)


@pytest.mark.parametrize("device", GPUS[:1])
def test_a_gpu_worker_is_confined_and_its_fault_ends_it_alone(on, tmp_path, device):
    on = functools.partial(on, device)
    (tmp_path / "canary").write_text("secret")
    assert "PermissionError" in on(f"open({str(tmp_path / 'canary')!r})\n{RIGHT}").failure.message
    assert on(RIGHT + "assert not torch.backends.cuda.matmul.allow_tf32").passed
    fault = "    if dim % 2: timesteps[timesteps.long() + 9999].cpu()\n    half ="
    result = on(RIGHT.replace("    half =", fault))
    assert (result.verdict, result.score) == ("error", 0.6)
    assert on(RIGHT).passed


@needs_triton
@pytest.mark.parametrize("device", GPUS[:1])
def test_a_kernel_is_compiled_for_a_gpu_and_still_checked(on, service, device):
    source = extract_solution(service.catalogue.load(name := "triton-vector-add"))
    compiled = source.replace("    add_kernel[", "    assert add_kernel[")
    assert on(device, compiled.replace("BLOCK=BLOCK)", "BLOCK=BLOCK).asm['cubin']"), name).passed
    unmasked = on(device, source.replace("x + y, mask=inside", "x + y"), name)
    assert "UnmaskedWrite" in unmasked.failure.message


COMPILE_FOR_A_GPU = """
import subprocess
from triton.backends.compiler import GPUTarget
from triton.compiler.compiler import ASTSource, compile
from triton.runtime.build import compile_module_from_src

LAUNCHER = '''#include <Python.h>
static PyModuleDef module = {PyModuleDef_HEAD_INIT, "launcher"};
PyMODINIT_FUNC PyInit_launcher(void) { return PyModule_Create(&module); }'''

def works(*command):
    return subprocess.run(command, capture_output=True).returncode == 0

def vector_add(x, y):
    types = dict(x_ptr="*fp32", y_ptr="*fp32", out_ptr="*fp32", n="i32", BLOCK="constexpr")
    kernel = compile(ASTSource(add_kernel, types, {"BLOCK": 64}), GPUTarget("cuda", 80, 32))
    print(kernel.asm["cubin"][1:4], compile_module_from_src(LAUNCHER, "launcher").__name__)
    print(works("/sbin/ldconfig", "-p"), works("/usr/bin/cat", CANARY))
"""


@needs_triton
def test_a_confined_worker_can_run_the_compilers_that_a_gpu_needs(service, tmp_path, monkeypatch):
    (canary := tmp_path / "canary").write_text("secret")
    grader = service.load("triton-vector-add")
    source = f"{extract_solution(grader.problem)}CANARY = {str(canary)!r}{COMPILE_FOR_A_GPU}"
    runner = grader.make_runner(Submission.from_text("a.py", source))
    (refused,) = runner.run_cases(grader.bank.cases[:1]).results
    assert (refused.printed, bool(refused.outcome.run_error)) == ("", True)
    monkeypatch.setattr(worker_client, "COMPILING", [Device.CPU])
    (compiled,) = runner.run_cases(grader.bank.cases[:1]).results
    assert compiled.printed == "b'ELF' launcher\nTrue False\n", compiled.outcome.run_error
