import torch

from harness.author import mistake, right, slow


def squared_distances(a, b):
    # |a - b|² = |a|² + |b|² - 2 a·b, and all the dot products are one matrix product.
    return a.square().sum(1)[:, None] + b.square().sum(1) - 2 * a @ b.T


@right
def in_place(a, b):
    distances = torch.addmm(torch.einsum("md,md->m", b, b), a, b.T, alpha=-2)
    return distances.add_(torch.einsum("nd,nd->n", a, a)[:, None]).clamp_(min=0)


@right
def centred_in_float64(a, b):
    centre = b.double().mean(0)
    a, b = a - centre, b - centre
    rows = (a * a).sum(1, keepdim=True).repeat(1, len(b))
    columns = (b * b).sum(1).repeat(len(a), 1)
    return (rows + columns - 2 * (a @ b.T)).float()


@right
def in_blocks(a, b):
    return torch.cat([(block[:, None] - b).square().sum(2) for block in a.split(64)])


@slow("no loops")
def row_by_row(a, b):
    return torch.stack([(row - b).square().sum(1) for row in a])


@slow("no loops")
def column_by_column(a, b):
    return sum((a[:, k, None] - b[:, k]).square() for k in range(a.shape[1]))


@slow("memory")
def all_differences(a, b):
    return (a[:, None] - b).square_().sum(2)


@mistake("These are the distances. They should be left squared.")
def rooted(a, b):
    return (a[:, None] - b).norm(dim=2)


@mistake("The cross term has lost its factor of 2.")
def half_the_cross_term(a, b):
    return squared_distances(a, b) + a @ b.T


@mistake("The cross term is added. It should be subtracted.")
def cross_term_added(a, b):
    return squared_distances(a, -b)


@mistake("The rows are those of `b`, and the columns those of `a`. It should be the other way.")
def transposed(a, b):
    return squared_distances(b, a)


@mistake("The squares are averaged over the D coordinates. They should be summed.")
def averaged(a, b):
    return squared_distances(a, b) / a.shape[1]


@mistake("The points' lengths are added. It should be their squared lengths.")
def lengths_not_squared(a, b):
    return a.norm(dim=1)[:, None] + b.norm(dim=1) - 2 * a @ b.T
