import triton
import triton.language as tl

from harness.author import formula, mistake, right

BLOCK = 64


@triton.jit
def matmul_kernel(a_ptr, b_ptr, c_ptr, M, N, K, a_strides, b_strides, BLOCK: tl.constexpr):
    rows = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)[:, None]
    cols = tl.program_id(1) * BLOCK + tl.arange(0, BLOCK)[None, :]
    total = tl.zeros((BLOCK, BLOCK), tl.float32)
    for start in range(0, K, BLOCK):
        inner = start + tl.arange(0, BLOCK)
        a_offsets = rows * a_strides[0] + inner[None, :] * a_strides[1]
        b_offsets = inner[:, None] * b_strides[0] + cols * b_strides[1]
        # Zeros beyond the end of K add nothing to the sums.
        a = tl.load(a_ptr + a_offsets, mask=(rows < M) & (inner[None, :] < K), other=0)
        b = tl.load(b_ptr + b_offsets, mask=(inner[:, None] < K) & (cols < N), other=0)
        total += tl.dot(a, b, input_precision="ieee")
    tl.store(c_ptr + rows * N + cols, total, mask=(rows < M) & (cols < N))


def matmul(a, b):
    (M, K), N = a.shape, b.shape[1]
    c = a.new_empty(M, N)
    grid = (triton.cdiv(M, BLOCK), triton.cdiv(N, BLOCK))
    matmul_kernel[grid](a, b, c, M, N, K, a.stride(), b.stride(), BLOCK=BLOCK)
    return c


@formula
def with_torch(a, b):
    return a @ b


@triton.jit
def _split_kernel(a_ptr, b_ptr, c_ptr, M, N, K, BLOCK: tl.constexpr):
    rows = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)[:, None]
    cols = tl.program_id(1) * BLOCK + tl.arange(0, BLOCK)[None, :]
    k = tl.program_id(2) * BLOCK + tl.arange(0, BLOCK)
    a = tl.load(a_ptr + rows % M * K + k[None, :], k[None, :] < K, 0)  # spare rows wrap around
    b = tl.load(b_ptr + k[:, None] * N + cols % N, k[:, None] < K, 0)
    tl.atomic_add(c_ptr + rows * N + cols, tl.dot(a, b), (rows < M) & (cols < N))


@right
def by_a_program_for_each_block_of_the_sum(a, b):
    sizes = len(a), b.shape[1], len(b)
    c, grid = a.new_zeros(sizes[:2]), [triton.cdiv(size, 64) for size in sizes]
    _split_kernel[grid](a.contiguous(), b.contiguous(), c, *sizes, 64)
    return c


@mistake("This reads the inputs as if they were contiguous. Use the strides of each.")
def strides_ignored(a, b):
    return _launch(a, b, strides=((len(b), 1), (b.shape[1], 1)))


@mistake("Each turn replaces the accumulator, so only the last block of K counts. Add to it.")
def not_accumulated(a, b):
    return _launch(a, b, "replaced")


@mistake("The loop leaves out a last block of K that is not whole. Round the number of turns up.")
def last_block_dropped(a, b):
    return _launch(a, b, "rounded down")


@mistake(
    "A load goes out of bounds. In every turn, each needs a mask for both of its axes, and must "
    "step by its own tensor's strides."
)
def inner_axis_unmasked(a, b):
    return _launch(a, b, "no mask")


@mistake("The tiles are rounded to float16 before `tl.dot`. Keep them in float32.")
def half_precision(a, b):
    return _launch(a, b, "half")


@triton.jit
def _flawed_kernel(a_ptr, b_ptr, c_ptr, M, N, K, a_strides, b_strides, FLAW: tl.constexpr):
    rows = tl.program_id(0) * 64 + tl.arange(0, 64)[:, None]
    cols = tl.program_id(1) * 64 + tl.arange(0, 64)[None, :]
    total = tl.zeros((64, 64), tl.float32)
    end = K // 32 * 32 if FLAW == "rounded down" else K + (256 if FLAW == "no mask" else 0)
    for start in range(0, end, 32):
        k = start + tl.arange(0, 32)
        kept = (k < K) | (FLAW == "no mask")
        a = tl.load(a_ptr + rows * a_strides[0] + k * a_strides[1], (rows < M) & kept, 0)
        b_offsets = k[:, None] * b_strides[0] + cols * b_strides[1]
        b = tl.load(b_ptr + b_offsets, kept[:, None] & (cols < N), 0)
        product = tl.dot(a.to(tl.float16), b.to(tl.float16)) if FLAW == "half" else tl.dot(a, b)
        total = product if FLAW == "replaced" else total + product
    tl.store(c_ptr + rows * N + cols, total, (rows < M) & (cols < N))


def _launch(a, b, flaw="", strides=None):
    c = a.new_empty(len(a), b.shape[1])
    grid = [triton.cdiv(size, 64) for size in c.shape]
    _flawed_kernel[grid](a, b, c, *c.shape, len(b), *(strides or (a.stride(), b.stride())), flaw)
    return c
