"""What happens at `kernel[grid](...)`."""

import functools
import warnings
from typing import Any

import torch
import triton
import triton.language as tl
from triton.compiler.errors import CompileTimeAssertionFailure

from harness.devices import Device
from harness.internals.torch import without_overrides
from harness.internals.triton import compiler, interpreter
from harness.protocol.messages import MAX_TEXT, RunError
from harness.worker.kernels import provenance
from harness.worker.kernels.as_on_gpu import imitate_cuda
from harness.worker.kernels.faults import list_frames
from harness.worker.kernels.memory import Memory
from harness.worker.tracebacks import Refusal
from harness.worker.tracing import find_tensors


def install(device: Device) -> None:
    """Raises if this release of Triton cannot run a kernel so, which is not a learner's fault."""
    warnings.filterwarnings("ignore", "All-NaN", RuntimeWarning)
    warnings.filterwarnings("ignore", "tl.make_block_ptr is deprecated")
    if device is Device.CPU:
        compiler.compile_without_gpu()
        imitate_cuda()
    compiler.intercept_launches(functools.partialmethod(_launch, device))
    total = torch.zeros(1, dtype=torch.int32, device=device)
    triton.jit(_rehearse)[(1,)](total)
    if total.item() != 6:
        raise RuntimeError("a trial kernel gives a wrong result")


def _rehearse(total_ptr: tl.tensor) -> None:
    tl.store(total_ptr, tl.sum(tl.arange(0, 4)))


def _launch(kernel: Any, device: Device, /, *args: Any, grid: Any, warmup: bool, **kw: Any) -> Any:
    if device.is_gpu and not provenance.current:  # a timed call, or the file's top level
        return compiler.launch_compiled(kernel, *args, grid=grid, warmup=warmup, **kw)
    with without_overrides():
        watch = provenance.current or provenance.Provenance()
        watch.note_launch(find_tensors([args, list(kw.values())]))
        general = compiler.generalise(kernel)  # the cases are not worth a compilation each
        compiled = _compile(general, args, kw)
        if not warmup:
            _interpret(kernel, grid, compiler.bind_arguments(kernel, args, kw), watch)
        if device.is_gpu:
            return compiler.launch_compiled(general, *args, grid=grid, warmup=warmup, **kw)
        return compiled


def _compile(kernel: Any, args: Any, kwargs: dict[str, Any]) -> Any:
    try:
        return compiler.launch_compiled(kernel, *args, grid=None, warmup=True, **kwargs)
    except CompileTimeAssertionFailure:  # an autotuner catches it, to pass over a configuration
        raise
    except triton.CompilationError as error:
        message, frames = compiler.explain_refusal(error)
        types = [type(error).__name__]
        raise Refusal(RunError("raised", message[:MAX_TEXT], types, list_frames(frames))) from None
    except TypeError as error:  # it names a function that Triton has made up
        raise TypeError(str(error).replace("dynamic_func", kernel.__name__)) from None


def _interpret(kernel: Any, grid: Any, given: dict[str, Any], watch: provenance.Provenance) -> None:
    grid, memory = grid(given) if callable(grid) else grid, Memory()
    if not (isinstance(grid, tuple | list) and 1 <= len(grid) <= 3):
        raise TypeError(f"a grid is a tuple of one to three ints, such as `(4,)`; this is {grid!r}")
    interpreter.run_programs(kernel, grid, given, memory)
    if memory.race:
        raise memory.race
    watch.note_written([address for address, each in memory.buffers.items() if each.is_written])
    watch.grid, watch.launch = tuple(grid), list_frames()
    watch.spread = watch.spread or memory.spread
