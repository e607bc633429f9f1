import torch

from harness.author import mistake, right


def apply_rotary_emb(x, cos, sin):
    a, b = x[..., 0::2], x[..., 1::2]
    # A rotation blends each pair (a, b) with its quarter turn (-b, a).
    turned = torch.stack([-b, a], dim=-1).flatten(-2)
    return x * cos + turned * sin


@right
def by_complex_numbers(x, cos, sin):
    pairs = torch.complex(x[..., 0::2], x[..., 1::2])
    return torch.view_as_real(pairs * torch.complex(cos[..., 0::2], sin[..., 0::2])).flatten(-2)


@right
def by_rotation_matrices(x, cos, sin):
    c, s = cos[..., 1::2], sin[..., 1::2]
    matrices = torch.stack([c, -s, s, c], dim=-1).unflatten(-1, (2, 2))
    return (matrices @ x.unflatten(-1, (-1, 2, 1))).flatten(-3)


@mistake("The pairs turn the wrong way. (a, b) should become (a·cos − b·sin, a·sin + b·cos).")
def backwards(x, cos, sin):
    return apply_rotary_emb(x, cos, -sin)


@mistake("The minus sign is missing: a pair's first channel should be a·cos − b·sin.")
def no_minus(x, cos, sin):
    return x * cos + _weave(x[..., 1::2], x[..., 0::2]) * sin


@mistake("Each sine multiplies the channel itself. It should multiply the channel's partner.")
def no_swap(x, cos, sin):
    return x * cos + _weave(-x[..., 0::2], x[..., 1::2]) * sin


@mistake(
    "This is the rotate_half of GPT-NeoX and Hugging Face's Llama, which pairs channel i with D/2 "
    "+ i. This problem asks for interleaved pairs, 2i with 2i + 1."
)
def rotate_half(x, cos, sin):
    a, b = x.chunk(2, dim=-1)
    return x * cos + torch.cat([-b, a], dim=-1) * sin


@mistake("All the −b come before all the a in the term that sin multiplies. They should alternate.")
def partners_not_woven(x, cos, sin):
    return x * cos + torch.cat([-x[..., 1::2], x[..., 0::2]], dim=-1) * sin


@mistake("The rotated pairs are laid out as two halves. Pair i goes back to channels 2i, 2i + 1.")
def result_not_woven(x, cos, sin):
    out = apply_rotary_emb(x, cos, sin)
    return torch.cat([out[..., 0::2], out[..., 1::2]], dim=-1)


@mistake("Pair i reads column i of the tables. Its values are in columns 2i and 2i + 1.")
def first_half_of_tables(x, cos, sin):
    columns = torch.arange(x.shape[-1]) // 2
    return apply_rotary_emb(x, cos[..., columns], sin[..., columns])


@mistake("A pair's second channel is computed from the rotated first one. It needs the old value.")
def overwritten(x, cos, sin):
    a, b = apply_rotary_emb(x, cos, sin)[..., 0::2], x[..., 1::2]
    return _weave(a, a * sin[..., 0::2] + b * cos[..., 0::2])


@mistake("The cosines and the sines have changed places.")
def tables_swapped(x, cos, sin):
    return apply_rotary_emb(x, sin, cos)


@mistake("The values are right, but no gradient reaches x.")
def detached(x, cos, sin):
    return apply_rotary_emb(x.detach(), cos, sin)


def _weave(a, b):
    return torch.stack([a, b], dim=-1).flatten(-2)
