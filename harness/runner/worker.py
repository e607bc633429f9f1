"""The process that runs a submission. It gets inputs and returns bytes, and holds no answer."""

import io
import os
import sys
import tempfile
import warnings
from collections.abc import Iterator
from typing import Any

import msgspec
import torch
from msgspec.structs import replace

from harness.cases.case import Case, Step
from harness.cases.values import Array
from harness.runner import bans, confine, importing
from harness.runner.blame import is_library
from harness.runner.box import Handler
from harness.runner.messages import MOST_TEXT, Confine, Load, Outcome, Run
from harness.runner.perform import perform, seed

REQUEST: msgspec.msgpack.Decoder[Confine | Load | Run] = msgspec.msgpack.Decoder(
    Confine | Load | Run
)
CUBLAS_MB = 128  # its workspaces come out of the same GPU memory as tensors
COMPILE: Any = torch.compile
CASE = msgspec.msgpack.Decoder(Case)
encode = msgspec.msgpack.Encoder().encode


def prepare() -> None:
    """Work that the server does once for all its children."""
    confine.prepare()
    bans.prepare()
    # Torch and Python both set things up on first use. This made-up call does that for all workers.
    code = "torch.cat([x[:, None] * torch.arange(2) / 2] * 2, dim=1).exp().sum(-1) ** 2"
    rehearsal = Case((Step(code, "show"),), {"x": Array("float32", (2,), bytes(8))})
    for _ in range(20):
        encode(perform(CASE.decode(encode(rehearsal)), {}))


def handler() -> Handler:
    return Worker().handle


class Worker:
    device: str
    entry: dict[str, Any]
    bans: bans.Bans

    def handle(self, content: bytes) -> Iterator[bytes]:
        match request := REQUEST.decode(content):
            case Confine():
                self.device = request.device
                guards = confine.confine(request)
                settle()
                fault = guards.device_fault or _open_device(request.device, request.memory_mb)
                yield encode(replace(guards, device_fault=fault))
            case Load():
                self.bans = bans.Bans(request.forbids)
                entry, outcome = yield from importing.load(request)
                self.bans.guard_imported()  # unpickling imports modules too
                self.entry = {request.entry: entry}
                yield encode(outcome)
            case Run():
                for raw in request.cases:
                    outcome = self.run(CASE.decode(raw))
                    yield encode(outcome)
                    if outcome.trouble and outcome.trouble.fatal:
                        return

    def run(self, case: Case) -> Outcome:
        watched = self.bans.enforced(case) if case.forbids or case.largest_tensor else None
        outcome = perform(case, self.entry, self.device, within=watched)
        return (
            replace(outcome, trouble=self.bans.broken) if watched and self.bans.broken else outcome
        )


class _Prints(io.RawIOBase):
    """Keeps the start of what is printed, and lets the rest go at no cost."""

    room = 4 * MOST_TEXT + 4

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


def settle() -> None:
    """The surroundings in which a submission, or a problem's own code, starts."""
    scratch = os.getcwd()
    os.environ.update(dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP"), scratch))
    tempfile.tempdir = scratch
    sys.dont_write_bytecode = True
    prints: Any = _Prints()
    sys.stdout = sys.stderr = io.TextIOWrapper(
        prints, "utf-8", "backslashreplace", newline="\n", write_through=True
    )
    # This also fills `torch.empty` with NaN, so that reading it can never pass by luck.
    # The public switch imports the compiler, which takes seconds.
    torch._C._set_deterministic_algorithms(True, warn_only=True)
    # Compiling starts processes, and changes the speed alone.
    vars(torch)["compile"] = _uncompiled
    # `backward()` looks for a GPU even in a CPU grade, where the driver is out of reach.
    warnings.filterwarnings("ignore", "CUDA initialization|Can't initialize NVML")
    seed(0)


def _uncompiled(model: Any = None, **options: Any) -> Any:
    """Except where torch traces for itself, as in `torch.cond`, which names a backend."""
    if "backend" in options and is_library(sys._getframe(1).f_code.co_filename):
        return COMPILE(model, **options)
    return _uncompiled if model is None else model


def _open_device(device: str, memory_mb: int) -> str | None:
    """What is wrong with the device, if anything."""
    if device in ("cpu", "meta"):
        return None
    if not getattr(torch, device).is_available():
        return f"--device {device}: torch {torch.__version__} finds no such device on this machine"
    if device == "cuda":
        total = torch.cuda.get_device_properties().total_memory
        torch.cuda.set_per_process_memory_fraction(min(1, (memory_mb + CUBLAS_MB) * 2**20 / total))
    torch.backends.cuda.matmul.allow_tf32 = torch.backends.cudnn.allow_tf32 = False
    try:
        (torch.ones(2, 2, device=device) @ torch.ones(2, 2, device=device)).cpu()
    except RuntimeError as error:
        return f"--device {device} cannot be used: {error}"
    return None
