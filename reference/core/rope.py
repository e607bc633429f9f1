import torch

from harness.author import mistake, right


def apply_rope(q, k):
    _, S, D = q.shape
    omega = 10000 ** (-torch.arange(0, D, 2, device=q.device) / D)
    angles = torch.arange(S, device=q.device)[:, None] * omega  # (S, D/2)
    return rotate(q, angles), rotate(k, angles)


def rotate(x, angles):
    a, b = x[..., 0::2], x[..., 1::2]
    cos, sin = angles.cos(), angles.sin()
    return torch.stack([a * cos - b * sin, a * sin + b * cos], dim=-1).flatten(-2)


@right
def by_complex_numbers(q, k):
    angles = _angles(q)
    turn = torch.polar(torch.ones_like(angles), angles)
    pairs = (torch.view_as_complex(x.view(*x.shape[:2], -1, 2)) for x in (q, k))
    return [torch.view_as_real(pair * turn).flatten(2) for pair in pairs]


@right
def by_exp_and_log_at_full_width(q, k):
    _, S, D = q.shape
    channel = torch.arange(D, device=q.device)
    omega = torch.exp(-q.new_tensor(10000).log() * (channel // 2 * 2) / D)
    angles = torch.outer(torch.arange(S, device=q.device).float(), omega)
    signed_sin = angles.sin() * (channel % 2 * 2 - 1)
    return tuple(x * angles.cos() + x[..., channel ^ 1] * signed_sin for x in (q, k))


@mistake("q and k come back unchanged. Each pair of channels should be rotated by its angle.")
def unchanged(q, k):
    return q, k


@mistake("Only q is rotated. The keys must turn too, or the scores will not depend on distance.")
def queries_only(q, k):
    return rotate(q, _angles(q)), k


@mistake(
    "This is the split-half (rotate_half) layout of GPT-NeoX and Hugging Face's Llama, which "
    "pairs channel i with D/2 + i. This problem asks for interleaved pairs, 2i with 2i + 1."
)
def split_half_pairs(q, k):
    woven = (torch.stack(x.chunk(2, dim=-1), dim=-1).flatten(-2) for x in (q, k))
    return halves_concatenated(*woven)


@mistake("The rotated pairs are returned as two halves. Interleave them again, as they came.")
def halves_concatenated(q, k):
    return tuple(torch.cat([x[..., 0::2], x[..., 1::2]], dim=-1) for x in apply_rope(q, k))


@mistake(
    "The angles run θ₀, θ₁, …, θ₀, θ₁, … along the channels, as split-half pairs need. With "
    "interleaved pairs they should run θ₀, θ₀, θ₁, θ₁, …."
)
def angles_tiled(q, k):
    angles = _angles(q).repeat(1, 2)

    def turn(x):
        partners = torch.stack([-x[..., 1::2], x[..., 0::2]], dim=-1).flatten(-2)
        return x * angles.cos() + partners * angles.sin()

    return turn(q), turn(k)


@mistake("The pairs turn the wrong way. (a, b) should become (a·cos − b·sin, a·sin + b·cos).")
def clockwise(q, k):
    return _both(q, k, -_angles(q))


@mistake("Positions start at 1. They should start at 0, where nothing turns.")
def positions_from_one(q, k):
    return _both(q, k, _angles(q, first=1))


@mistake("The exponent is −i/D. It should be −2i/D.")
def exponent_halved(q, k):
    return _both(q, k, _angles(q, base=10000**0.5))


@mistake("The exponent is −4i/D, doubled once too often. It should be −2i/D for pair i.")
def exponent_doubled(q, k):
    return _both(q, k, _angles(q, base=10000**2))


@mistake("The second channel is computed from the first one's new value. Both need the old pair.")
def first_channel_overwritten(q, k):
    cos, sin = _angles(q).cos(), _angles(q).sin()

    def shear(x):
        a = x[..., 0::2] * cos - x[..., 1::2] * sin
        return torch.stack([a, a * sin + x[..., 1::2] * cos], dim=-1).flatten(-2)

    return shear(q), shear(k)


def _angles(x, base=10000.0, first=0):
    _, S, D = x.shape
    position = torch.arange(first, first + S, device=x.device)
    return position[:, None] / float(base) ** (torch.arange(0, D, 2, device=x.device) / D)


def _both(q, k, angles):
    return rotate(q, angles), rotate(k, angles)
