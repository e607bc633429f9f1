import math

import torch

from harness.author import mistake, right


def rope_interleaved(x, positions, base=10000.0):
    pairs = x.shape[-1] // 2
    omega = base ** (-torch.arange(pairs, device=x.device) / pairs)
    angles = positions[:, None] * omega
    cos, sin = angles.cos(), angles.sin()
    a, b = x[..., 0::2], x[..., 1::2]
    return torch.stack([a * cos - b * sin, a * sin + b * cos], dim=-1).flatten(-2)


@right
def by_complex_numbers(x, positions, base=10000.0):
    width = x.shape[-1]
    omega = torch.exp(torch.arange(0, width, 2, device=x.device) * (-math.log(base) / width))
    turns = torch.exp(1j * torch.outer(positions.float(), omega))
    return torch.view_as_real(torch.complex(x[..., 0::2], x[..., 1::2]) * turns).flatten(-2)


@right
def by_matrices_in_float64(x, positions, base=10000.0):
    width = x.shape[-1]
    channels = torch.arange(0, width, 2, dtype=torch.float64, device=x.device)
    angles = positions.double()[:, None] / base ** (channels / width)
    entries = torch.stack([angles.cos(), -angles.sin(), angles.sin(), angles.cos()], dim=-1)
    pairs = x.double().unflatten(-1, (-1, 2, 1))
    return (entries.unflatten(-1, (2, 2)) @ pairs).flatten(-3).float()


@mistake(
    "This is the split-half (rotate_half) layout of GPT-NeoX and Hugging Face's Llama, which "
    "pairs channel i with D/2 + i. This problem asks for interleaved pairs, 2i with 2i + 1."
)
def split_half(x, positions, base=10000.0):
    return torch.cat(_rotate(*x.chunk(2, dim=-1), _angles(x, positions, base)), dim=-1)


@mistake("The rotated pairs are laid out as two halves. Pair i goes back to channels 2i, 2i + 1.")
def result_not_woven(x, positions, base=10000.0):
    return torch.cat(_rotate(x[..., 0::2], x[..., 1::2], _angles(x, positions, base)), dim=-1)


@mistake("The angles run θ₀, θ₁, …, θ₀, θ₁, … along the channels. They should run θ₀, θ₀, θ₁, θ₁.")
def angles_tiled(x, positions, base=10000.0):
    angles = _angles(x, positions, base).repeat(1, 2)
    return x * angles.cos() + _weave(-x[..., 1::2], x[..., 0::2]) * angles.sin()


@mistake("The pairs turn the wrong way. (a, b) should become (a·cos − b·sin, a·sin + b·cos).")
def backwards(x, positions, base=10000.0):
    return rope_interleaved(x, -positions, base)


@mistake("A pair's second channel is computed from the rotated first one. It needs the old value.")
def overwritten(x, positions, base=10000.0):
    angles = _angles(x, positions, base)
    a, _ = _rotate(x[..., 0::2], x[..., 1::2], angles)
    return _weave(a, _rotate(a, x[..., 1::2], angles)[1])


@mistake("The exponent is i/D. It should be i/(D/2), so the ladder falls twice as fast.")
def exponent_halved(x, positions, base=10000.0):
    return rope_interleaved(x, positions, base**0.5)


@mistake("The exponent is 2i/(D/2). It should be i/(D/2), so the ladder falls half as fast.")
def exponent_doubled(x, positions, base=10000.0):
    return rope_interleaved(x, positions, float(base) ** 2)


@mistake("The angles carry a factor of 2π. Each ω is already in radians a step.")
def turns_not_radians(x, positions, base=10000.0):
    return rope_interleaved(x, 2 * math.pi * positions, base)


@mistake("Token s is turned as if its position were s. Its position is positions[s].")
def positions_ignored(x, positions, base=10000.0):
    return rope_interleaved(x, torch.arange(len(positions)), base)


@mistake("Positions are cut to whole numbers. Their fractions count too.")
def truncated_positions(x, positions, base=10000.0):
    return rope_interleaved(x, positions.long(), base)


@mistake("The base is fixed at 10000. It should be the argument.")
def fixed_base(x, positions, base=10000.0):
    return rope_interleaved(x, positions)


@mistake("The values are right, but no gradient reaches x.")
def detached(x, positions, base=10000.0):
    return rope_interleaved(x.detach(), positions, base)


def _angles(x, positions, base):
    return positions[:, None] * base ** (-torch.arange(0, x.shape[-1], 2) / x.shape[-1])


def _rotate(a, b, angles):
    return a * angles.cos() - b * angles.sin(), a * angles.sin() + b * angles.cos()


def _weave(a, b):
    return torch.stack([a, b], dim=-1).flatten(-2)
