import math

import torch

from harness.author import mistake, right


def scaled_frequencies(dim, base, method, factor):
    rungs = dim // 2
    exponents = -torch.arange(rungs) / rungs
    if method == "position":
        return base**exponents / factor
    if method == "base":
        return (base * factor) ** exponents
    raise ValueError(f"method should be 'position' or 'base', not {method!r}")


@right
def by_logarithms(dim, base, method, factor):
    if method not in ("position", "base"):
        raise ValueError(method)
    depth = torch.arange(0, dim, 2) / dim
    slowing = math.log(factor) * (depth if method == "base" else 1)
    return torch.exp(-math.log(base) * depth - slowing)


@right
def by_running_product(dim, base, method, factor):
    if method not in ("position", "base"):
        raise ValueError(method)
    steps = torch.full((dim // 2,), (base * factor if method == "base" else base) ** (-2 / dim))
    steps[0] = 1 if method == "base" else 1 / factor
    return steps.cumprod(0)


@mistake('"position" changes the base. Rescaling the position divides every rung by factor.')
def position_as_base(dim, base, method, factor):
    return scaled_frequencies(dim, base, "base" if method == "position" else method, factor)


@mistake('"base" divides every rung by factor. Changing the base leaves rung 0 at 1.')
def base_as_position(dim, base, method, factor):
    return scaled_frequencies(dim, base, "position" if method == "base" else method, factor)


@mistake("The two methods have changed places.")
def methods_swapped(dim, base, method, factor):
    other = {"position": "base", "base": "position"}.get(method)
    return scaled_frequencies(dim, base, other, factor)


@mistake('"position" multiplies the rungs by factor. A longer context needs them divided by it.')
def rungs_multiplied(dim, base, method, factor):
    return scaled_frequencies(dim, base, method, 1 / factor if method == "position" else factor)


@mistake('"base" uses base/factor, which speeds the rungs up. It should use base·factor.')
def base_divided(dim, base, method, factor):
    return scaled_frequencies(dim, base, method, 1 / factor if method == "base" else factor)


@mistake(
    '"base" uses base·factor^(dim/(dim − 2)), the rule of NTK-aware scaling. This problem asks '
    "for base·factor."
)
def ntk_aware(dim, base, method, factor):
    power = dim / (dim - 2) if method == "base" and dim > 2 else 1
    return scaled_frequencies(dim, base, method, factor**power)


@mistake("The exponent is i/dim. It should be i/(dim/2), so the ladder falls twice as fast.")
def exponent_halved(dim, base, method, factor):
    return scaled_frequencies(2 * dim, base, method, factor)[: dim // 2]


@mistake("The factor is cut to a whole number. Its fraction counts too.")
def truncated_factor(dim, base, method, factor):
    return scaled_frequencies(dim, base, method, int(factor))


@mistake("An unknown method is accepted. It should raise ValueError.")
def any_method(dim, base, method, factor):
    return scaled_frequencies(dim, base, "position" if method == "position" else "base", factor)
