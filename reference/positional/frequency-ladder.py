import torch

from harness.author import mistake, right


def frequency_ladder(dim, base):
    rungs = dim // 2
    omega = base ** (-torch.arange(rungs) / rungs)
    return omega, 2 * torch.pi / omega


@right
def by_exp_and_log(dim, base):
    logs = torch.arange(0, dim, 2) * (torch.tensor(float(base)).log() / dim)
    return torch.exp(-logs), 2 * torch.pi * torch.exp(logs)


@right
def by_logspace(dim, base):
    return _with_periods(torch.logspace(0, -1, dim // 2 + 1, base=base)[:-1])


@right
def by_python_floats(dim, base):
    return _with_periods(torch.tensor([1 / base ** (i / dim) for i in range(0, dim, 2)]))


@right
def by_running_product(dim, base):
    ratios = torch.full((dim // 2,), base ** (-2 / dim))
    ratios[0] = 1
    return _with_periods(ratios.cumprod(0))


@mistake("The exponent is i/dim. It should be i/(dim/2), so the ladder falls twice as fast.")
def exponent_halved(dim, base):
    return _with_periods(base ** (-torch.arange(dim // 2) / dim))


@mistake("The exponent is 4i/dim, twice too large. It should be i/(dim/2).")
def exponent_doubled(dim, base):
    return _with_periods(base ** (-2 * torch.arange(0, dim, 2) / dim))


@mistake(
    "The ladder ends at exactly 1/base, as in DDPM. This problem stops one rung short: the "
    "exponent is i/m."
)
def both_ends_included(dim, base):
    return _with_periods(base ** -torch.linspace(0, 1, dim // 2))


@mistake("The rungs are counted from 1. Count from 0, so that the first frequency is 1.")
def counted_from_one(dim, base):
    return _with_periods(base ** (-torch.arange(1, dim // 2 + 1) / (dim // 2)))


@mistake("The exponent has lost its minus sign: the frequencies rise, and they should fall.")
def rising_ladder(dim, base):
    return _with_periods(base ** (torch.arange(0, dim, 2) / dim))


@mistake("There are dim rungs. Each feeds a sine and a cosine, so there should be dim/2.")
def too_many_rungs(dim, base):
    return frequency_ladder(2 * dim, base)


@mistake("The base is fixed at 10000. It should be the argument.")
def fixed_base(dim, base):
    return frequency_ladder(dim, 10000)


@mistake("The period is 1/ω. Since ω is in radians a step, a full turn takes 2π/ω steps.")
def period_without_two_pi(dim, base):
    omega, _ = frequency_ladder(dim, base)
    return omega, 1 / omega


@mistake("The period is π/ω, which is half a turn. It should be 2π/ω.")
def half_a_turn(dim, base):
    omega, _ = frequency_ladder(dim, base)
    return omega, torch.pi / omega


@mistake("The period is 2π·ω. Slower rungs take longer, so it should be 2π/ω.")
def period_multiplied(dim, base):
    omega, _ = frequency_ladder(dim, base)
    return omega, 2 * torch.pi * omega


@mistake("The periods run from 1 towards base. But base is no period: it is ω that starts at 1.")
def base_as_period(dim, base):
    return _with_periods(2 * torch.pi * frequency_ladder(dim, base)[0])


@mistake("The longest periods fall short, as when 1e-8 is added to ω. No rung is 0: divide by ω.")
def epsilon_added(dim, base):
    omega, _ = frequency_ladder(dim, base)
    return omega, 2 * torch.pi / (omega + 1e-8)


@mistake("The periods come first. The result should be (omega, period).")
def swapped(dim, base):
    return frequency_ladder(dim, base)[::-1]


def _with_periods(omega):
    return omega, 2 * torch.pi / omega
