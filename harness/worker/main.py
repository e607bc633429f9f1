"""The process that runs a submission. It gets inputs and returns bytes, and holds no answer."""

import io
import os
import sys
import tempfile
import warnings
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import msgspec
import torch
from msgspec.structs import replace

from harness.cases.case import CASE, Case
from harness.confinement import steps
from harness.devices import Device
from harness.internals.cpython import get_frame
from harness.internals.optim import unwrap_optimisers
from harness.internals.torch import set_deterministic
from harness.protocol.channel import Handler
from harness.protocol.messages import MAIN_FILE, MAX_TEXT, Confine, Load, Outcome, Run
from harness.protocol.trace import RunTraced
from harness.worker import bans, kernels, loading
from harness.worker.condition_watch import ConditionWatch
from harness.worker.cost.counting import count_case
from harness.worker.run_case import run_case, seed
from harness.worker.stopwatch import time_case
from harness.worker.tracebacks import is_library
from harness.worker.tracing import trace_case
from harness.worker.warm_up import rehearse

Request = Confine | Load | Run | RunTraced
REQUEST: msgspec.msgpack.Decoder[Request] = msgspec.msgpack.Decoder(Request)
CUBLAS_MB = 128  # its workspaces come out of the same GPU memory as tensors
ROOM = 4 * MAX_TEXT + 4  # for printed bytes
COMPILE: Any = torch.compile
encode = msgspec.msgpack.Encoder().encode


def prepare() -> None:
    """Work that the server does once for all its children."""
    steps.prepare()
    bans.prepare()
    unwrap_optimisers()
    # `backward()` looks for a GPU even in a CPU grade, where the driver is out of reach.
    warnings.filterwarnings("ignore", "CUDA initialization|Can't initialize NVML")
    rehearse()


def handler() -> Handler:
    return Worker().handle


class Worker:
    device: Device
    entry: dict[str, Any]
    bans: bans.Bans
    conditions: ConditionWatch | None = None

    def handle(self, content: bytes) -> Iterator[bytes]:
        match request := REQUEST.decode(content):
            case Confine():
                self.device = request.device
                if request.gpu:
                    os.environ["CUDA_VISIBLE_DEVICES"] = request.gpu
                confinement = steps.confine(request)
                settle(request.processes)
                fault = confinement.device_fault or _open_device(request.device, request.memory_mb)
                if request.kernels and not fault:
                    fault = kernels.prepare(request.device)
                yield encode(replace(confinement, device_fault=fault))
            case Load():
                self.bans = bans.Bans(request.forbids)
                self.entry, outcome = loading.load(request)
                if request.kernels:
                    self.entry = kernels.guard(self.entry, self.device)
                self.bans.guard_imported()  # unpickling imports modules too
                if request.watch != "never":
                    self.conditions = ConditionWatch(request)
                yield encode(outcome)
            case Run():
                if request.own_names:
                    self.entry = vars(sys.modules[MAIN_FILE.removesuffix(".py")]) | self.entry
                for raw in request.cases:
                    case, watch = CASE.decode(raw), self.conditions
                    outcome = watch.run(self.run, case) if watch else self.run(case)
                    yield encode(outcome)
                    if outcome.fatal:
                        return
            case RunTraced():
                for raw in request.cases:
                    yield encode(trace_case(CASE.decode(raw), self.entry, self.device))

    def run(self, case: Case) -> Outcome:
        PRINTS.clear()
        watched = self.bans.enforced(case) if case.forbids else None
        run = time_case if case.timed else count_case if case.is_counted else run_case
        outcome = run(case, self.entry, self.device, within=watched)
        broken = watched and self.bans.broken
        return replace(outcome, run_error=broken) if broken else outcome


class _Prints(io.RawIOBase):
    """Keeps the start of what is printed, and lets the rest go at no cost."""

    room = ROOM

    def clear(self) -> None:
        """Forgets what has been printed, so that what the host reads is one case's."""
        if self.room < ROOM:
            self.room = ROOM
            with suppress(OSError):
                os.ftruncate(1, 0)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, content: Any) -> int:
        if self.room > 0:
            self.room -= os.write(1, content[: self.room])
        return len(content)

    def close(self) -> None:
        pass  # a submission that wraps `sys.stdout.buffer` would close it for good


PRINTS: Any = _Prints()


def settle(processes: int) -> None:
    """Sets up the environment in which a submission, or a problem's own code, starts."""
    scratch = os.getcwd()
    os.environ.update(dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP"), scratch))
    tempfile.tempdir = scratch
    sys.dont_write_bytecode = True
    sys.stdout = sys.stderr = io.TextIOWrapper(
        PRINTS, "utf-8", "backslashreplace", newline="\n", write_through=True
    )
    # This also fills `torch.empty` with NaN, so that reading it can never pass by luck.
    set_deterministic(True, warn_only=True)
    # Compiling starts processes, and changes the speed alone.
    vars(torch)["compile"] = _uncompiled
    if processes and sys.platform == "linux":
        from harness.worker.processes import allow_processes

        allow_processes(processes)
    seed(0)


def _uncompiled(model: Any = None, **options: Any) -> Any:
    """Stands in for `torch.compile`. It compiles only for torch itself, as in `torch.cond`."""
    if "backend" in options and is_library(get_frame(1).f_code.co_filename):
        return COMPILE(model, **options)
    return _uncompiled if model is None else model


def _open_device(device: Device, memory_mb: int) -> str | None:
    """What is wrong with the device, if anything."""
    if not device.is_gpu:
        return None
    if not getattr(torch, device).is_available():
        return f"--device {device}: torch {torch.__version__} finds no such device on this machine"
    if device is Device.CUDA:
        total = torch.cuda.get_device_properties().total_memory
        torch.cuda.set_per_process_memory_fraction(min(1, (memory_mb + CUBLAS_MB) * 2**20 / total))
    torch.backends.cuda.matmul.allow_tf32 = torch.backends.cudnn.allow_tf32 = False
    try:
        (torch.ones(2, 2, device=device) @ torch.ones(2, 2, device=device)).cpu()
    except RuntimeError as error:
        return f"--device {device} cannot be used: {error}"
    return None
