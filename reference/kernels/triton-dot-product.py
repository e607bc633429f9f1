import triton
import triton.language as tl

from harness.author import formula, mistake, right

BLOCK = 1024


@triton.jit
def dot_kernel(x_ptr, y_ptr, total_ptr, n, BLOCK: tl.constexpr):
    offsets = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    x = tl.load(x_ptr + offsets, mask=offsets < n, other=0)
    y = tl.load(y_ptr + offsets, mask=offsets < n, other=0)
    tl.atomic_add(total_ptr, tl.sum(x * y))


def dot_product(x, y):
    total = x.new_zeros(1)  # every program adds to it
    n = x.numel()
    dot_kernel[(triton.cdiv(n, BLOCK),)](x, y, total, n, BLOCK=BLOCK)
    return total


@formula
def with_torch(x, y):
    return (x * y).sum(0, keepdim=True)


@triton.jit
def _partial_kernel(x_ptr, y_ptr, out_ptr, n, BLOCK: tl.constexpr):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    terms = tl.load(x_ptr + at, at < n, 0)
    if y_ptr is not None:
        terms *= tl.load(y_ptr + at, at < n, 0)
    tl.store(out_ptr + tl.program_id(0), tl.sum(terms))


@right
def by_two_launches(x, y):
    partial, total = x.new_empty(triton.cdiv(len(x), 512)), x.new_empty(1)
    _partial_kernel[partial.shape](x, y, partial, len(x), 512)
    _partial_kernel[(1,)](partial, None, total, len(partial), 16)
    return total


@mistake(
    "Several programs write the total, and on a GPU they would overwrite each other. Use "
    "`tl.atomic_add`, or give each program a place of its own."
)
def racing(x, y):
    return _launch(x, y, "race", block=max(16, triton.next_power_of_2(len(x)) // 2))


@mistake("The total starts as whatever was in memory. Make it with `torch.zeros`.")
def total_not_zeroed(x, y):
    return _launch(x, y, total=x.new_empty(1))


@mistake("The last block hangs over the end, and a load has no mask. Give it one, and `other=0`.")
def load_unmasked(x, y):
    return _launch(x, y, "no mask")


@mistake("This is the sum of x times the sum of y. Multiply first, and then sum.")
def product_of_sums(x, y):
    return _launch(x, y, "sums")


@triton.jit
def _flawed_kernel(x_ptr, y_ptr, total_ptr, n, BLOCK: tl.constexpr, FLAW: tl.constexpr):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    x = tl.load(x_ptr + at) if FLAW == "no mask" else tl.load(x_ptr + at, at < n, 0)
    y = tl.load(y_ptr + at, at < n, 0)
    if FLAW == "race":
        tl.store(total_ptr, tl.load(total_ptr) + tl.sum(x * y))
    else:
        tl.atomic_add(total_ptr, tl.sum(x) * tl.sum(y) if FLAW == "sums" else tl.sum(x * y))


def _launch(x, y, flaw="", total=None, block=8192):
    total = x.new_zeros(1) if total is None else total
    _flawed_kernel[(triton.cdiv(len(x), block),)](x, y, total, len(x), block, flaw)
    return total
