import torch
import triton
import triton.language as tl

from harness.author import formula, mistake, right


@triton.jit
def rope_kernel(
    x_ptr, cos_ptr, sin_ptr, out_ptr, S, H, half, BLOCK_H: tl.constexpr, BLOCK_D: tl.constexpr
):
    # A program takes one token, and all of its heads.
    token = tl.program_id(0)
    heads = tl.arange(0, BLOCK_H)[:, None]
    pairs = tl.arange(0, BLOCK_D)[None, :]
    angles = (token % S) * half + pairs
    cos = tl.load(cos_ptr + angles, mask=pairs < half)
    sin = tl.load(sin_ptr + angles, mask=pairs < half)

    offsets = (token * H + heads) * 2 * half + pairs
    inside = (heads < H) & (pairs < half)
    first = tl.load(x_ptr + offsets, mask=inside)
    second = tl.load(x_ptr + offsets + half, mask=inside)
    tl.store(out_ptr + offsets, first * cos - second * sin, mask=inside)
    tl.store(out_ptr + offsets + half, second * cos + first * sin, mask=inside)


def apply_rope(x, cos, sin):
    B, S, H, D = x.shape
    out = torch.empty_like(x)
    blocks = triton.next_power_of_2(H), triton.next_power_of_2(D // 2)
    rope_kernel[(B * S,)](x, cos, sin, out, S, H, D // 2, *blocks)
    return out


@formula
def with_torch(x, cos, sin):
    (first, second), cos, sin = x.chunk(2, -1), cos[:, None], sin[:, None]
    return torch.cat([first * cos - second * sin, second * cos + first * sin], -1)


@right
def by_a_flat_list_of_pairs(x, cos, sin):
    return _launch(x, cos, sin)


@mistake("This pairs neighbouring channels. Channel i should pair with channel i + D/2.")
def interleaved(x, cos, sin):
    return _launch(x, cos, sin, "interleaved")


@mistake("The pairs turn the wrong way. The minus sign belongs in the first half.")
def backwards(x, cos, sin):
    return _launch(x, cos, sin, "backwards")


@mistake(
    "The position is taken as the vector's number modulo S, which suits a layout of (B, H, S, D). "
    "Here the heads come after the positions."
)
def heads_before_positions(x, cos, sin):
    return _launch(x, cos, sin, "layout")


@mistake("Every token gets the tables' first row. Position s starts at offset s * D/2.")
def first_position_only(x, cos, sin):
    return _launch(x, cos, sin, "first row")


@mistake("The second half is worked out from the first half's new values. Use the old ones.")
def first_half_overwritten(x, cos, sin):
    return _launch(x, cos, sin, "overwritten")


@triton.jit
def _flat_kernel(x_ptr, cos_ptr, sin_ptr, out_ptr, count, S, H, half, FLAW: tl.constexpr):
    at = tl.program_id(0) * 1024 + tl.arange(0, 1024)
    vector, pair, inside = at // half, at % half, at < count
    position = vector % S if FLAW == "layout" else vector // H % S
    angles = pair if FLAW == "first row" else position * half + pair
    cos, sin = tl.load(cos_ptr + angles, inside), tl.load(sin_ptr + angles, inside)
    sin = -sin if FLAW == "backwards" else sin
    here = 2 * at if FLAW == "interleaved" else 2 * vector * half + pair
    there = here + (1 if FLAW == "interleaved" else half)
    first, second = tl.load(x_ptr + here, inside), tl.load(x_ptr + there, inside)
    turned = first * cos - second * sin
    first = turned if FLAW == "overwritten" else first
    tl.store(out_ptr + here, turned, inside)
    tl.store(out_ptr + there, second * cos + first * sin, inside)


def _launch(x, cos, sin, flaw=""):
    out, count, (_, S, H, D) = torch.empty_like(x), x.numel() // 2, x.shape
    _flat_kernel[(triton.cdiv(count, 1024),)](x, cos, sin, out, count, S, H, D // 2, flaw)
    return out
