import torch
import triton
import triton.language as tl

from harness.author import formula, mistake, right

BLOCK = 1024


@triton.jit
def add_kernel(x_ptr, y_ptr, out_ptr, n, BLOCK: tl.constexpr):
    offsets = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    inside = offsets < n  # the last block may hang over the end
    x = tl.load(x_ptr + offsets, mask=inside)
    y = tl.load(y_ptr + offsets, mask=inside)
    tl.store(out_ptr + offsets, x + y, mask=inside)


def vector_add(x, y):
    out = torch.empty_like(x)
    n = x.numel()
    add_kernel[(triton.cdiv(n, BLOCK),)](x, y, out, n, BLOCK=BLOCK)
    return out


@formula
def with_torch(x, y):
    return x + y


@triton.jit
def _looping_kernel(x_ptr, y_ptr, out_ptr, n, BLOCK: tl.constexpr):
    for start in range(tl.program_id(0) * BLOCK, n, tl.num_programs(0) * BLOCK):
        at = start + tl.arange(0, BLOCK)
        tl.store(out_ptr + at, tl.load(x_ptr + at, at < n) + tl.load(y_ptr + at, at < n), at < n)


@right
def by_three_programs_that_loop(x, y):
    out = torch.empty_like(x)
    _looping_kernel[(3,)](x, y, out, len(x), BLOCK=64)
    return out


@triton.autotune([triton.Config({"BLOCK": size}) for size in (32, 256, 2048)], key=["n"])
@triton.jit
def _clamping_kernel(x_ptr, y_ptr, out_ptr, n, BLOCK: tl.constexpr):
    at = min(tl.program_id(0) * BLOCK + tl.arange(0, BLOCK), n - 1)
    tl.store(out_ptr + at, tl.load(x_ptr + at) + tl.load(y_ptr + at))


@right
def by_clamping_the_offsets(x, y):
    out = torch.empty_like(x)
    _clamping_kernel[lambda meta: (triton.cdiv(len(x), meta["BLOCK"]),)](x, y, out, len(x))
    return out


@mistake("The last block hangs over the end, and a load has no mask. Give it `mask=offsets < n`.")
def load_unmasked(x, y):
    return _launch(x, y, "load")


@mistake("The store has no mask, so it writes past the end. It needs the same mask as the loads.")
def store_unmasked(x, y):
    return _launch(x, y, "store")


@mistake("A load goes past the end in spite of its mask. Only offsets below n may pass.")
def mask_lets_n_through(x, y):
    return _launch(x, y, "mask")


@mistake(
    "Some elements belong to no program. There should be `triton.cdiv(n, BLOCK)` programs, and "
    "program p should start at p * BLOCK."
)
def grid_too_small(x, y):
    return _launch(x, y, "grid")


@mistake("This is x + x. The second load should read from y.")
def x_loaded_twice(x, y):
    return vector_add(x, x)


@triton.jit
def _flawed_kernel(x_ptr, y_ptr, out_ptr, n, BLOCK: tl.constexpr, FLAW: tl.constexpr):
    offsets = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    inside = offsets <= n if FLAW == "mask" else offsets < n
    x = tl.load(x_ptr + offsets) if FLAW == "load" else tl.load(x_ptr + offsets, mask=inside)
    total = x + tl.load(y_ptr + offsets, mask=inside)
    if FLAW == "store":
        tl.store(out_ptr + offsets, total)
    else:
        tl.store(out_ptr + offsets, total, mask=inside)


def _launch(x, y, flaw):
    out, n = torch.empty_like(x), len(x)
    _flawed_kernel[(1,)](x, y, out, n, 16 if flaw == "grid" else 8192, flaw)
    return out
