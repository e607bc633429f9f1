import torch

from harness.author import check, mistake, right


def relu(x):
    return torch.where(x > 0, x, 0.0)


@right
def by_mask(x):
    return x * (x >= 0)


@right
def by_maximum(x):
    return torch.maximum(x, torch.zeros_like(x))


@right
def by_absolute_value(x):
    return (x + x.abs()) / 2


@mistake("Negative elements change sign. They should become 0.")
def absolute_value(x):
    return x.abs()


@mistake("The result is the mask of ones and zeros. Positive elements should keep their values.")
def mask_only(x):
    return (x > 0).float()


@mistake("The negative elements are kept and the positive ones zeroed. It should be the reverse.")
def wrong_side(x):
    return torch.where(x < 0, x, 0.0)


@mistake("Negative elements keep a slope of 0.01, as in leaky ReLU. They should become 0.")
def leaky(x):
    return torch.where(x > 0, x, 0.01 * x)


@mistake("This is the maximum along axis 0: `torch.max(x, 0)` reads the 0 as an axis.")
def maximum_along_axis(x):
    return torch.max(x, 0)


@mistake("The zeros are written into x itself. Build a new tensor instead.")
def in_place(x):
    x[x < 0] = 0
    return x


@mistake("The values are right, but no gradient reaches x: the result is cut off from the graph.")
def detached(x):
    return relu(x.detach())


@mistake("The gradient at 0 is NaN, as that of √(x²) is. It should lie between 0 and 1.")
def root_of_square(x):
    return (x + x.square().sqrt()) / 2


@check
def slope_at_the_corner(results, x):
    for slope in results[-1][x == 0].tolist():
        assert 0 <= slope <= 1, f"the gradient at 0 is {slope:g}; it should lie between 0 and 1"
    assert results[-1][x > 0].all(), "no gradient reaches a positive element"
