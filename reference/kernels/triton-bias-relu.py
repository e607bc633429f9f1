import torch
import triton
import triton.language as tl

from harness.author import formula, mistake, right

BLOCK = 64


@triton.jit
def bias_relu_kernel(x_ptr, bias_ptr, out_ptr, M, N, row_stride, col_stride, BLOCK: tl.constexpr):
    # A column and a row of indices, which broadcast to a tile.
    rows = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)[:, None]
    cols = tl.program_id(1) * BLOCK + tl.arange(0, BLOCK)[None, :]
    inside = (rows < M) & (cols < N)
    x = tl.load(x_ptr + rows * row_stride + cols * col_stride, mask=inside)
    bias = tl.load(bias_ptr + cols, mask=cols < N)
    tl.store(out_ptr + rows * N + cols, tl.maximum(x + bias, 0), mask=inside)


def bias_relu(x, bias):
    M, N = x.shape
    out = x.new_empty(M, N)  # contiguous, whatever x is
    grid = (triton.cdiv(M, BLOCK), triton.cdiv(N, BLOCK))
    bias_relu_kernel[grid](x, bias, out, M, N, *x.stride(), BLOCK=BLOCK)
    return out


@formula
def with_torch(x, bias):
    return torch.relu(x + bias)


@triton.jit
def _flat_kernel(x_ptr, bias_ptr, out_ptr, count, N, BLOCK: tl.constexpr):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    total = tl.load(x_ptr + at, at < count) + tl.load(bias_ptr + at % N)
    tl.store(out_ptr + at, tl.where(total > 0, total, 0), at < count)


@right
def by_a_flat_copy(x, bias):
    out = x.new_empty(x.shape)
    grid = (triton.cdiv(x.numel(), 2048),)
    _flat_kernel[grid](x.contiguous(), bias, out, x.numel(), len(bias), 2048)
    return out


@mistake(
    "This reads x as if it were contiguous. Pass `x.stride(0)` and `x.stride(1)` to the kernel, "
    "and multiply the rows and the columns by them."
)
def strides_ignored(x, bias):
    return _launch(x, bias, strides=(len(bias), 1))


@mistake(
    "The kernel writes the result as if it were contiguous, but it has the layout of x, as "
    "`torch.empty_like(x)` does. Use `x.new_empty(M, N)`, or the result's own strides."
)
def result_has_the_layout_of_x(x, bias):
    return _launch(x, bias, out=torch.empty_like(x))


@mistake("The ReLU is missing, so negative sums stay negative.")
def no_relu(x, bias):
    return _launch(x, bias, "no relu")


@mistake("The ReLU comes before the bias. It should come after.")
def relu_first(x, bias):
    return _launch(x, bias, "relu first")


@mistake("This takes the stride between columns to be 1. In a transposed view it is not.")
def column_stride_ignored(x, bias):
    return _launch(x, bias, strides=(x.stride(0), 1))


@triton.jit
def _flawed_kernel(x_ptr, bias_ptr, out_ptr, M, N, row_stride, col_stride, FLAW: tl.constexpr):
    rows = tl.program_id(0) * 64 + tl.arange(0, 64)[:, None]
    cols = tl.program_id(1) * 64 + tl.arange(0, 64)[None, :]
    inside = (rows < M) & (cols < N)
    x = tl.load(x_ptr + rows * row_stride + cols * col_stride, inside)
    out = (tl.maximum(x, 0) if FLAW == "relu first" else x) + tl.load(bias_ptr + cols, cols < N)
    tl.store(out_ptr + rows * N + cols, tl.maximum(out, 0) if FLAW == "" else out, inside)


def _launch(x, bias, flaw="", strides=None, out=None):
    out = x.new_empty(x.shape) if out is None else out
    grid = [triton.cdiv(size, 64) for size in x.shape]
    _flawed_kernel[grid](x, bias, out, *x.shape, *(strides or x.stride()), flaw)
    return out
