import torch

from harness.author import mistake, right


def squared_distances(a, b):
    lengths = a.square().sum(-1)[..., :, None] + b.square().sum(-1)[..., None, :]
    return lengths - 2 * a @ b.mT


@right
def row_by_row(a, b):
    return torch.stack([(row[..., None, :] - b).square().sum(-1) for row in a.unbind(-2)], dim=-2)


@mistake("The cross term has lost its factor of 2.")
def half_the_cross_term(a, b):
    return squared_distances(a, b) + a @ b.mT
