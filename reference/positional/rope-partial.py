import math

import torch

from harness.author import mistake, right

# Models differ in these three conventions.
LAYOUT = "interleaved"
CHANNELS = "first"
LADDER = "own"


def rope_partial(x, positions, rotary_dim, base=10000.0):
    width, pairs = x.shape[-1], rotary_dim // 2
    rungs = pairs if LADDER == "own" else width // 2
    omega = base ** (-torch.arange(pairs, device=x.device) / rungs)
    angles = positions[:, None] * omega
    cos, sin = angles.cos(), angles.sin()

    # The channels of each pair's two members.
    channels = torch.arange(width, device=x.device)
    block = channels[:rotary_dim] if CHANNELS == "first" else channels[-rotary_dim:]
    a, b = (block[0::2], block[1::2]) if LAYOUT == "interleaved" else block.chunk(2)

    out = x.clone()
    out[..., a] = x[..., a] * cos - x[..., b] * sin
    out[..., b] = x[..., a] * sin + x[..., b] * cos
    return out


@right
def by_complex_numbers(x, positions, rotary_dim, base=10000.0):
    block, rest = _split(x, rotary_dim)
    step = -math.log(base) / (rotary_dim if LADDER == "own" else x.shape[-1])
    omega = torch.exp(torch.arange(0, rotary_dim, 2, device=x.device) * step)
    shape, axis = ((-1, 2), -1) if LAYOUT == "interleaved" else ((2, -1), -2)
    pairs = torch.complex(*block.unflatten(-1, shape).unbind(axis))
    turned = pairs * torch.exp(1j * positions[:, None] * omega)
    return _join(torch.stack([turned.real, turned.imag], dim=axis).flatten(-2), rest)


@right
def by_still_channels(x, positions, rotary_dim, base=10000.0):
    """Every channel is rotated, but those outside the block have the speed 0."""
    width, pairs = x.shape[-1], rotary_dim // 2
    start = 0 if CHANNELS == "first" else width - rotary_dim
    speeds, partners = [0.0] * width, list(range(width))
    for i in range(pairs):
        a, b = (2 * i, 2 * i + 1) if LAYOUT == "interleaved" else (i, pairs + i)
        omega = base ** (-2 * i / (rotary_dim if LADDER == "own" else width))
        speeds[start + a], speeds[start + b] = -omega, omega
        partners[start + a], partners[start + b] = start + b, start + a
    angles = positions[:, None] * x.new_tensor(speeds)
    return x * angles.cos() + x[..., partners] * angles.sin()


@mistake(
    "The ladder is that of the whole head: its exponent is 2i/D. It should be 2i/rotary_dim.",
    unless="ladder == 'head'",
)
def ladder_of_head(x, positions, rotary_dim, base=10000.0):
    return rope_partial(x, positions, rotary_dim, base ** (rotary_dim / x.shape[-1]))


@mistake(
    "The block has a ladder of its own: its exponent is 2i/rotary_dim. It should be 2i/D.",
    unless="ladder == 'own'",
)
def ladder_of_block(x, positions, rotary_dim, base=10000.0):
    block, rest = _split(x, rotary_dim)
    return _join(rope_partial(block, positions, rotary_dim, base), rest)


@mistake(
    "The pairs are {% if layout == 'interleaved' %}split-half, as in GPT-NeoX. This problem pairs "
    "channel 2i with 2i + 1{% else %}interleaved, as in GPT-J. This problem pairs channel i with "
    "rotary_dim/2 + i{% endif %} of the block."
)
def other_layout(x, positions, rotary_dim, base=10000.0):
    order = torch.arange(rotary_dim).view((2, -1) if LAYOUT == "interleaved" else (-1, 2))
    order = order.T.flatten()
    block, rest = _split(x, rotary_dim)
    out = rope_partial(_join(block[..., order], rest), positions, rotary_dim, base)
    return _join(_split(out, rotary_dim)[0][..., order.argsort()], rest)


@mistake("The wrong end of the head is rotated. Rotate the {{ channels }} rotary_dim channels.")
def other_end(x, positions, rotary_dim, base=10000.0):
    shift = rotary_dim if CHANNELS == "first" else -rotary_dim
    return rope_partial(x.roll(shift, -1), positions, rotary_dim, base).roll(-shift, -1)


@mistake("All D channels are rotated. Only the {{ channels }} rotary_dim should be.")
def whole_head(x, positions, rotary_dim, base=10000.0):
    return rope_partial(x, positions, x.shape[-1], base)


@mistake("Only the rotated block is returned. The other channels belong in the result too.")
def rest_dropped(x, positions, rotary_dim, base=10000.0):
    return _split(rope_partial(x, positions, rotary_dim, base), rotary_dim)[0]


@mistake("The channels that are not rotated come out as zeros. They should pass through.")
def rest_zeroed(x, positions, rotary_dim, base=10000.0):
    block, rest = _split(rope_partial(x, positions, rotary_dim, base), rotary_dim)
    return _join(block, torch.zeros_like(rest))


@mistake("The rotated block and the other channels have changed places.")
def joined_backwards(x, positions, rotary_dim, base=10000.0):
    block, rest = _split(rope_partial(x, positions, rotary_dim, base), rotary_dim)
    return _join(rest, block)


@mistake("The pairs turn the wrong way. (a, b) should become (a·cos − b·sin, a·sin + b·cos).")
def backwards(x, positions, rotary_dim, base=10000.0):
    return rope_partial(x, -positions, rotary_dim, base)


@mistake("Token s is turned as if its position were s. Its position is positions[s].")
def positions_ignored(x, positions, rotary_dim, base=10000.0):
    return rope_partial(x, torch.arange(len(positions)), rotary_dim, base)


@mistake("The base is fixed at 10000. It should be the argument.")
def fixed_base(x, positions, rotary_dim, base=10000.0):
    return rope_partial(x, positions, rotary_dim)


@mistake("The values are right, but no gradient reaches the channels that pass through.")
def rest_detached(x, positions, rotary_dim, base=10000.0):
    block, rest = _split(rope_partial(x, positions, rotary_dim, base), rotary_dim)
    return _join(block, rest.detach())


def _split(x, rotary_dim):
    """The rotated block, and the rest."""
    if CHANNELS == "first":
        return x[..., :rotary_dim], x[..., rotary_dim:]
    return x[..., -rotary_dim:], x[..., :-rotary_dim]


def _join(block, rest):
    return torch.cat([block, rest] if CHANNELS == "first" else [rest, block], dim=-1)
