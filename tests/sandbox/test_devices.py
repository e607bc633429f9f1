"""Devices. The GPU tests skip where there is none."""

import functools

import pytest
import torch
from common import ROOT
from flagship import JOIN, PLAIN, solution

from harness.catalogue import Catalogue
from harness.devices import Device
from harness.service.timing import TOO_QUICK
from harness.spec.reference import extract_solution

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
    assert on(device, extract_solution(service.catalogue.load(name)), name).passed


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
