import torch

from harness.author import mistake, right


def interleaved_to_split_half(weight, num_heads):
    rows = weight.unflatten(0, (num_heads, -1, 2))  # head, pair, member of the pair
    return torch.cat([rows[:, :, 0], rows[:, :, 1]], dim=1).reshape(weight.shape)


@right
def by_transposing(weight, num_heads):
    return weight.unflatten(0, (num_heads, -1, 2)).transpose(1, 2).flatten(0, 2)


@right
def by_listing_rows(weight, num_heads):
    width = len(weight) // num_heads
    order = [*range(0, width, 2), *range(1, width, 2)]
    return weight[[head * width + row for head in range(num_heads) for row in order]]


@mistake("This is the opposite conversion, split-half to interleaved. Old row 2i becomes row i.")
def inverse(weight, num_heads):
    return weight.unflatten(0, (num_heads, 2, -1)).transpose(1, 2).flatten(0, 2)


@mistake("The rows are reordered as if they were one head. Reorder each head's rows separately.")
def heads_ignored(weight, num_heads):
    return interleaved_to_split_half(weight, 1)


@mistake("Each head starts with its odd rows. The even rows should come first.")
def odd_rows_first(weight, num_heads):
    return weight.unflatten(0, (num_heads, -1, 2)).flip(2).transpose(1, 2).flatten(0, 2)


@mistake("The heads are taken to alternate row by row. Each head is a block of D rows.")
def heads_alternate(weight, num_heads):
    return weight.unflatten(0, (-1, 2, num_heads)).transpose(0, 1).flatten(0, 2)


@mistake("Only the first head is reordered. Every head should be.")
def first_head_only(weight, num_heads):
    width = len(weight) // num_heads
    return torch.cat([interleaved_to_split_half(weight[:width], 1), weight[width:]])


@mistake("Every head is filled from the first head's rows. Head h starts at row h·D.")
def no_head_offset(weight, num_heads):
    return torch.cat([interleaved_to_split_half(weight[: len(weight) // num_heads], 1)] * num_heads)


@mistake("The rows have not moved. A reshape alone never changes their order.")
def unchanged(weight, num_heads):
    return weight.clone()


@mistake("A bias comes back in its old order. It is reordered just like the rows of a matrix.")
def bias_unchanged(weight, num_heads):
    return weight if weight.dim() == 1 else interleaved_to_split_half(weight, num_heads)


@mistake("A bias comes back as a matrix of one column. It should keep its shape.")
def bias_as_column(weight, num_heads):
    return interleaved_to_split_half(weight.reshape(len(weight), -1), num_heads)
