"""Triton's launcher, autotuner and compiler, as the harness changes them.

Kernels are always real `JITFunction`s. Without a GPU, a stand-in driver lets Triton bind their
arguments and run the compiler's front end, which refuses much that the interpreter would accept.
"""

import functools
import traceback
import zlib
from collections.abc import Callable, Iterator
from types import SimpleNamespace
from typing import Any

import torch
import triton
from triton._C.libtriton import ir
from triton.backends.compiler import GPUTarget
from triton.compiler.code_generator import CodeGenerator
from triton.compiler.errors import CompilationError
from triton.runtime.autotuner import Autotuner
from triton.runtime.jit import JITFunction

from harness.internals.triton.translation import locate

TARGET = GPUTarget("cuda", 80, 32)  # an A100, whose figures follow
PROPERTIES = {
    "multiprocessor_count": 108, "max_num_regs": 65536, "max_shared_mem": 166912, "warpSize": 32,
}  # fmt: skip
# An autotuner runs each configuration before the real call. That shows only in kernels with these.
REHEARSED = ("atomic_", "static_assert")

launch_compiled: Callable[..., Any] = JITFunction.run
tune: Callable[..., Any] = Autotuner.run
bench: Callable[..., Any] = Autotuner._bench


def intercept_launches(launch: object) -> None:
    """From now on, `kernel[grid](...)` calls `launch(kernel, ..., grid=grid, warmup=False)`."""
    triton.knobs.runtime.interpret = False  # whatever a submission sets `TRITON_INTERPRET` to
    triton.knobs.language.fp32_default = "ieee"  # for `tl.dot`, since torch's TF32 is off too
    JITFunction.run = launch
    Autotuner.run, Autotuner._bench = _tune_afresh, _rank_config


def generalise(kernel: Any) -> Any:
    """A copy that is compiled once for all values of its ints, and not for each kind of value."""
    if "generalised" not in vars(kernel):
        names = [each.name for each in kernel.params if not each.is_constexpr]
        kernel.generalised = JITFunction(kernel.fn, do_not_specialize=names)
    return kernel.generalised


def bind_arguments(kernel: Any, args: Any, kwargs: dict[str, Any]) -> dict[str, Any]:
    """By name, without options such as `num_warps`."""
    bound = kernel.signature.bind(*args, **{k: kwargs[k] for k in kernel.arg_names if k in kwargs})
    bound.apply_defaults()
    return dict(bound.arguments)


def explain_refusal(error: Exception) -> tuple[str, list[traceback.FrameSummary]]:
    """What the compiler says, and the lines that led there, the kernel's own first."""
    message, frames = "", []
    cause: BaseException | None = error
    while isinstance(cause, CompilationError):
        message = cause.error_message or message
        for kernel in _list_compiling(cause):
            file, first = locate(kernel)
            line = first + getattr(cause.node, "lineno", 1) - 1
            frames.append(traceback.FrameSummary(file, line, kernel.__name__, line=""))
            break
        cause = cause.__cause__
    return message, frames


def _list_compiling(error: Any) -> Iterator[Any]:
    owners = (frame.f_locals.get("self") for frame, _ in traceback.walk_tb(error.__traceback__))
    kernels = (each.jit_fn for each in owners if isinstance(each, CodeGenerator))
    return (kernel for kernel in kernels if kernel.src == error.src)


def _tune_afresh(tuner: Any, *args: Any, **kwargs: Any) -> Any:
    tuner.cache.clear()  # so that no call depends on an earlier one
    return tune(tuner, *args, **kwargs)


def _rank_config(tuner: Any, *args: Any, config: Any, **kwargs: Any) -> Any:
    """Stands in for a timing. Any configuration may win on some GPU, so the sizes pick one."""
    sizes = [tuple(each.shape) for each in (*args, *kwargs.values()) if torch.is_tensor(each)]
    rank = zlib.crc32(repr([sizes, tuner.configs.index(config)]).encode())
    kernel = tuner
    while not isinstance(kernel, JITFunction):
        kernel = kernel.fn

    def do_bench(call: Callable[[], None], quantiles: Any) -> list[int]:
        if any(word in kernel.src for word in REHEARSED):
            call()
        return [rank]

    tuner.do_bench = do_bench
    return bench(tuner, *args, config=config, **kwargs)


def compile_without_gpu() -> None:
    """From now on, compiling a kernel runs the front end alone, and cannot launch it."""
    triton.compiler.compile = _run_front_end
    triton.runtime.driver.set_active(
        SimpleNamespace(
            get_current_device=lambda: 0,
            get_current_stream=lambda device: 0,
            get_current_target=lambda: TARGET,
            get_active_torch_device=lambda: torch.device("cpu"),
            utils=SimpleNamespace(get_device_properties=lambda _: PROPERTIES),
        )
    )


class _Uncompiled:
    """What `kernel.warmup` returns. Wrappers read these figures to choose the size of a grid."""

    n_regs, n_spills, metadata = 32, 0, SimpleNamespace(shared=1024)

    def __init__(self, kernel: Any) -> None:
        self.kernel = kernel

    def _init_handles(self) -> None:
        pass

    def __getitem__(self, grid: Any) -> Any:
        return self.kernel[grid]


def _run_front_end(source: Any, target: Any, options: dict[str, Any], **_: Any) -> _Uncompiled:
    backend, context = _open_backend()
    parsed = backend.parse_options(options)
    functions = backend.get_codegen_implementation(parsed)
    source.make_ir(target, parsed, functions, backend.get_module_map(), context)
    return _Uncompiled(source.fn)


@functools.cache
def _open_backend() -> tuple[Any, Any]:
    backend, context = triton.compiler.make_backend(TARGET), ir.context()
    ir.load_dialects(context)
    backend.load_dialects(context)
    return backend, context
