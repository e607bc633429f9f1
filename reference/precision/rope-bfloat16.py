import math

import torch

from harness.author import mistake, right


def rope_bfloat16(x, positions, base=10000.0):
    pairs = x.shape[-1] // 2
    # These are float32. None of them takes its dtype from x.
    omega = base ** (-torch.arange(pairs, device=x.device) / pairs)
    angles = positions[:, None] * omega
    cos, sin = angles.cos(), angles.sin()
    # bfloat16 times float32 is float32, so the result is rounded only once, at the end.
    a, b = x[..., 0::2], x[..., 1::2]
    rotated = torch.stack([a * cos - b * sin, a * sin + b * cos], dim=-1).flatten(-2)
    return rotated.to(x.dtype)


@right
def by_bfloat16_tables(x, positions, base=10000.0):
    angles = (positions[:, None] * _ladder(x, base)).repeat_interleave(2, dim=-1)
    turned = torch.stack([-x[..., 1::2], x[..., 0::2]], dim=-1).flatten(-2)
    return x * angles.cos().to(x.dtype) + turned * angles.sin().to(x.dtype)


@right
def by_complex_numbers(x, positions, base=10000.0):
    width = x.shape[-1]
    omega = torch.exp(torch.arange(0, width, 2, device=x.device) * (-math.log(base) / width))
    pairs = torch.complex(x[..., 0::2].float(), x[..., 1::2].float())
    turned = pairs * torch.exp(1j * torch.outer(positions.float(), omega))
    return torch.view_as_real(turned).flatten(-2).type_as(x)


@mistake("The positions are rounded to bfloat16, where 257 is 256. Keep them in float32.")
def rounded_positions(x, positions, base=10000.0):
    return rope_bfloat16(x, positions.to(x.dtype), base)


@mistake("The frequencies are rounded to bfloat16, and the position multiplies their error.")
def rounded_ladder(x, positions, base=10000.0):
    return _rotate(x, positions.float()[:, None] * _ladder(x, base).to(x.dtype))


@mistake("The angles are rounded to bfloat16. Take their cosines and sines in float32 first.")
def rounded_angles(x, positions, base=10000.0):
    return _rotate(x, (positions[:, None] * _ladder(x, base)).to(x.dtype))


@mistake("Positions, frequencies and angles are all rounded to bfloat16. They need float32.")
def all_rounded(x, positions, base=10000.0):
    return _rotate(x, positions.to(x.dtype)[:, None] * _ladder(x, base).to(x.dtype))


@mistake("The ladder and the angles are computed in bfloat16 throughout. They need float32.")
def computed_in_bfloat16(x, positions, base=10000.0):
    width = x.shape[-1]
    omega = base ** (-torch.arange(0, width, 2, dtype=x.dtype) / width)
    return _rotate(x, positions.to(x.dtype)[:, None] * omega)


@mistake("The result is left in float32. Round it to the dtype of x at the end.")
def float32_result(x, positions, base=10000.0):
    return rope_bfloat16(x.float(), positions, base)


@mistake(
    "This is the split-half (rotate_half) layout of GPT-NeoX and Hugging Face's Llama, which "
    "pairs channel i with D/2 + i. This problem asks for interleaved pairs, 2i with 2i + 1."
)
def split_half(x, positions, base=10000.0):
    order = torch.arange(x.shape[-1]).view(2, -1).T.flatten()
    return rope_bfloat16(x[..., order], positions, base)[..., order.argsort()]


@mistake("The pairs turn the wrong way. (a, b) should become (a·cos − b·sin, a·sin + b·cos).")
def backwards(x, positions, base=10000.0):
    return rope_bfloat16(x, -positions, base)


def _ladder(x, base):
    return base ** (-torch.arange(0, x.shape[-1], 2, device=x.device) / x.shape[-1])


def _rotate(x, angles):
    a, b, cos, sin = x[..., 0::2], x[..., 1::2], angles.float().cos(), angles.float().sin()
    return torch.stack([a * cos - b * sin, a * sin + b * cos], dim=-1).flatten(-2).to(x.dtype)
