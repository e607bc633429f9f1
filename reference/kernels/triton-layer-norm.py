import torch
import triton
import triton.language as tl

from harness.author import formula, mistake, right


@triton.jit
def layer_norm_kernel(x_ptr, weight_ptr, bias_ptr, out_ptr, N, eps, BLOCK: tl.constexpr):
    cols = tl.arange(0, BLOCK)
    inside = cols < N
    offsets = tl.program_id(0) * N + cols
    x = tl.load(x_ptr + offsets, mask=inside, other=0)
    centred = tl.where(inside, x - tl.sum(x) / N, 0)  # a spare lane would hold minus the mean
    variance = tl.sum(centred * centred) / N
    weight = tl.load(weight_ptr + cols, mask=inside)
    bias = tl.load(bias_ptr + cols, mask=inside)
    tl.store(out_ptr + offsets, weight * centred / tl.sqrt(variance + eps) + bias, mask=inside)


def layer_norm(x, weight, bias, eps):
    M, N = x.shape
    out = torch.empty_like(x)
    layer_norm_kernel[(M,)](x, weight, bias, out, N, eps, BLOCK=triton.next_power_of_2(N))
    return out


@formula
def with_torch(x, weight, bias, eps):
    centred = x - x.mean(1, keepdim=True)
    return weight * centred / torch.sqrt(centred.square().mean(1, keepdim=True) + eps) + bias


@formula
def by_the_mean_square(x, weight, bias, eps):
    mean = x.mean(1, keepdim=True)
    variance = x.square().mean(1, keepdim=True) - mean * mean
    return weight * (x - mean) * torch.rsqrt(variance + eps) + bias


@triton.jit
def _one_pass_kernel(x_ptr, weight_ptr, bias_ptr, out_ptr, M, N, eps, BLOCK: tl.constexpr):
    rows, cols = tl.program_id(0) * 8 + tl.arange(0, 8)[:, None], tl.arange(0, BLOCK)[None, :]
    x = tl.load(x_ptr + rows * N + cols, (rows < M) & (cols < N), 0)
    mean = tl.sum(x, 1, keep_dims=True) / N
    scale = tl.rsqrt(tl.sum(x * x, 1, keep_dims=True) / N - mean * mean + eps)
    weight, bias = tl.load(weight_ptr + cols, cols < N), tl.load(bias_ptr + cols, cols < N)
    tl.store(out_ptr + rows * N + cols, (x - mean) * scale * weight + bias, (rows < M) & (cols < N))


@right
def by_eight_rows_in_one_pass(x, weight, bias, eps):
    out, (M, N) = torch.empty_like(x), x.shape
    block = triton.next_power_of_2(N)
    _one_pass_kernel[(triton.cdiv(M, 8),)](x, weight, bias, out, M, N, eps, block)
    return out


@mistake(
    "The spare lanes count in the variance, since they hold minus the mean once it is subtracted. "
    "Set them back to 0 with `tl.where`."
)
def spare_lanes_in_the_variance(x, weight, bias, eps):
    return _launch(x, weight, bias, eps, "spare lanes")


@mistake("The sums are divided by the length of the block. They should be divided by N.")
def divided_by_the_block(x, weight, bias, eps):
    return _launch(x, weight, bias, eps, "block")


@mistake("The variance divides by N − 1. It should divide by N.")
def unbiased(x, weight, bias, eps):
    return _launch(x, weight, bias, eps, "unbiased")


@mistake("`eps` is added after the square root. It belongs inside.")
def eps_outside(x, weight, bias, eps):
    return _launch(x, weight, bias, eps, "eps outside")


@mistake("This uses 1e-5 in place of the argument `eps`.")
def eps_fixed(x, weight, bias, eps):
    return layer_norm(x, weight, bias, 1e-5)


@triton.jit
def _flawed_kernel(x_ptr, w_ptr, b_ptr, out_ptr, N, eps, BLOCK: tl.constexpr, FLAW: tl.constexpr):
    cols = tl.arange(0, BLOCK)
    inside, at = cols < N, tl.program_id(0) * N + cols
    x, count = tl.load(x_ptr + at, inside, 0), BLOCK if FLAW == "block" else N
    centred = x - tl.sum(x) / count
    if FLAW != "spare lanes":
        centred = tl.where(inside, centred, 0)
    variance = tl.sum(centred * centred) / (count - 1 if FLAW == "unbiased" else count)
    root = tl.sqrt(variance) + eps if FLAW == "eps outside" else tl.sqrt(variance + eps)
    weight, bias = tl.load(w_ptr + cols, inside), tl.load(b_ptr + cols, inside)
    tl.store(out_ptr + at, weight * centred / root + bias, inside)


def _launch(x, weight, bias, eps, flaw):
    out, (M, N) = torch.empty_like(x), x.shape
    _flawed_kernel[(M,)](x, weight, bias, out, N, eps, triton.next_power_of_2(N), flaw)
    return out
