import torch
import triton
import triton.language as tl

from harness.author import formula, mistake, right


@triton.jit
def softmax_kernel(x_ptr, out_ptr, N, BLOCK: tl.constexpr):
    cols = tl.arange(0, BLOCK)
    offsets = tl.program_id(0) * N + cols
    # Minus infinity is never the maximum, and its exponential is 0.
    x = tl.load(x_ptr + offsets, mask=cols < N, other=-float("inf"))
    weights = tl.exp(x - tl.max(x))
    tl.store(out_ptr + offsets, weights / tl.sum(weights), mask=cols < N)


def softmax(x):
    M, N = x.shape
    out = torch.empty_like(x)
    softmax_kernel[(M,)](x, out, N, BLOCK=triton.next_power_of_2(N))
    return out


@formula
def with_torch(x):
    return x.softmax(1)


@formula
def by_logsumexp(x):
    return torch.exp(x - x.logsumexp(1, keepdim=True))


@triton.jit
def _online_kernel(x_ptr, out_ptr, N, BLOCK: tl.constexpr):
    row, peak, total = tl.program_id(0) * N, -float("inf"), 0.0
    for start in range(0, N, BLOCK):
        cols = start + tl.arange(0, BLOCK)
        x = tl.load(x_ptr + row + cols, cols < N, -float("inf"))
        higher = tl.maximum(peak, tl.max(x))
        total = total * tl.exp(peak - higher) + tl.sum(tl.exp(x - higher))
        peak = higher
    for start in range(0, N, BLOCK):
        cols = start + tl.arange(0, BLOCK)
        x = tl.load(x_ptr + row + cols, cols < N)
        tl.store(out_ptr + row + cols, tl.exp(x - (peak + tl.log(total))), cols < N)


@right
def by_a_running_maximum(x):
    out = torch.empty_like(x)
    _online_kernel[(len(x),)](x, out, x.shape[1], 1024)
    return out


@mistake(
    "The spare lanes of the block hold 0, and so count as logits. Load them with "
    '`other=-float("inf")`.'
)
def padded_with_zeros(x):
    return _launch(x, "zeros")


@mistake("The exponentials overflow or vanish. Subtract the row's maximum first.")
def no_shift(x):
    return _launch(x, "no shift")


@mistake("Every program loads the first row. Program i should start at offset i * N.")
def first_row_only(x):
    return _launch(x, "first row")


@mistake("The exponentials are not divided by their sum.")
def not_normalised(x):
    return _launch(x, "no sum")


@mistake("A long row does not fit in the block. Size the block from N, or loop along the row.")
def block_too_short(x):
    return _launch(x, block=min(32, triton.next_power_of_2(x.shape[1])))


@triton.jit
def _flawed_kernel(x_ptr, out_ptr, N, BLOCK: tl.constexpr, FLAW: tl.constexpr):
    cols = tl.arange(0, BLOCK)
    at = tl.program_id(0) * N + cols
    spare = 0.0 if FLAW == "zeros" else -float("inf")
    x = tl.load(x_ptr + (cols if FLAW == "first row" else at), cols < N, spare)
    weights = tl.exp(x if FLAW == "no shift" else x - tl.max(x))
    tl.store(out_ptr + at, weights if FLAW == "no sum" else weights / tl.sum(weights), cols < N)


def _launch(x, flaw="", block=None):
    out, (M, N) = torch.empty_like(x), x.shape
    _flawed_kernel[(M,)](x, out, N, block or triton.next_power_of_2(N), flaw)
    return out
