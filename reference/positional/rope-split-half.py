import math

import torch

from harness.author import mistake, right


def rope_split_half(x, positions, base=10000.0):
    pairs = x.shape[-1] // 2
    omega = base ** (-torch.arange(pairs, device=x.device) / pairs)
    angles = positions[:, None] * omega
    cos, sin = angles.cos(), angles.sin()
    a, b = x.chunk(2, dim=-1)
    return torch.cat([a * cos - b * sin, a * sin + b * cos], dim=-1)


@right
def by_rotate_half(x, positions, base=10000.0):
    width = x.shape[-1]
    omega = 1 / base ** (torch.arange(0, width, 2, device=x.device) / width)
    angles = torch.outer(positions.float(), omega).repeat(1, 2)
    turned = torch.cat([-x[..., width // 2 :], x[..., : width // 2]], dim=-1)
    return x * angles.cos() + turned * angles.sin()


@right
def by_complex_numbers(x, positions, base=10000.0):
    pairs = x.shape[-1] // 2
    omega = torch.exp(-math.log(base) * torch.arange(pairs, device=x.device) / pairs)
    angles = (positions[:, None] * omega) % (2 * math.pi)
    turned = torch.complex(*x.chunk(2, dim=-1)) * torch.polar(torch.ones_like(angles), angles)
    return torch.cat([turned.real, turned.imag], dim=-1)


@mistake(
    "This is the interleaved layout of the RoFormer paper and GPT-J, which pairs channel 2i with "
    "2i + 1. This problem asks for split-half pairs, i with D/2 + i."
)
def interleaved(x, positions, base=10000.0):
    return result_woven(torch.cat([x[..., 0::2], x[..., 1::2]], dim=-1), positions, base)


@mistake("The rotated pairs come out interleaved. Pair i goes back to channels i and D/2 + i.")
def result_woven(x, positions, base=10000.0):
    return torch.stack(rope_split_half(x, positions, base).chunk(2, dim=-1), dim=-1).flatten(-2)


@mistake("The pairs are read from channels 2i and 2i + 1. They lie in channels i and D/2 + i.")
def read_interleaved(x, positions, base=10000.0):
    return rope_split_half(torch.cat([x[..., 0::2], x[..., 1::2]], dim=-1), positions, base)


@mistake("The angles run θ₀, θ₀, θ₁, θ₁, … along the channels. Each half should run θ₀, θ₁, ….")
def angles_doubled(x, positions, base=10000.0):
    angles = _angles(x, positions, base).repeat_interleave(2, dim=-1)
    a, b = x.chunk(2, dim=-1)
    return x * angles.cos() + torch.cat([-b, a], dim=-1) * angles.sin()


@mistake("The pairs turn the wrong way. (a, b) should become (a·cos − b·sin, a·sin + b·cos).")
def backwards(x, positions, base=10000.0):
    return rope_split_half(x, -positions, base)


@mistake("The minus sign is missing: the first half should be a·cos − b·sin.")
def no_minus(x, positions, base=10000.0):
    angles = _angles(x, positions, base).repeat(1, 2)
    return x * angles.cos() + x.roll(x.shape[-1] // 2, dims=-1) * angles.sin()


@mistake("The exponent is i/D. It should be i/(D/2), so the ladder falls twice as fast.")
def exponent_halved(x, positions, base=10000.0):
    return rope_split_half(x, positions, base**0.5)


@mistake("Token s is turned as if its position were s. Its position is positions[s].")
def positions_ignored(x, positions, base=10000.0):
    return rope_split_half(x, torch.arange(len(positions)), base)


@mistake("Positions are cut to whole numbers. Their fractions count too.")
def truncated_positions(x, positions, base=10000.0):
    return rope_split_half(x, positions.long(), base)


@mistake("The base is fixed at 10000. It should be the argument.")
def fixed_base(x, positions, base=10000.0):
    return rope_split_half(x, positions)


@mistake("The values are right, but no gradient reaches x.")
def detached(x, positions, base=10000.0):
    return rope_split_half(x.detach(), positions, base)


def _angles(x, positions, base):
    return positions[:, None] * base ** (-torch.arange(0, x.shape[-1], 2) / x.shape[-1])
