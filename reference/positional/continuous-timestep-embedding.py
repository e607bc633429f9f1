import torch

from harness.author import mistake, right


def get_timestep_embed(t, dim, max_period=10000):
    half = dim // 2
    omega = max_period ** (-torch.arange(half, device=t.device) / half)
    angles = t.reshape(-1, 1) * omega  # a column, whichever shape came in
    padding = angles.new_zeros(len(t), dim % 2)
    return torch.cat([angles.cos(), angles.sin(), padding], dim=1)


@right
def by_exp_and_log(t, dim, max_period=10000):
    half = dim // 2
    log_base = torch.tensor(float(max_period)).log()
    return _embed(t, torch.exp(-log_base * torch.arange(half, device=t.device) / half), dim)


@right
def by_shifted_sines(t, dim, max_period=10000):
    half = dim // 2
    angles = t.reshape(-1, 1) / max_period ** (torch.arange(half, device=t.device) / half)
    table = t.new_zeros(len(t), dim)
    table[:, : 2 * half] = torch.cat([angles + torch.pi / 2, angles], dim=1).sin()
    return table


@right
def by_running_product(t, dim, max_period=10000):
    ratios = t.new_full((dim // 2,), max_period ** (-1 / (dim // 2)))
    ratios[0] = 1
    return _embed(t, ratios.cumprod(0), dim)


@mistake("t is multiplied by 1000. Models often do that, but this function uses t as it is given.")
def scaled_by_1000(t, dim, max_period=10000):
    return get_timestep_embed(1000 * t, dim, max_period)


@mistake("t is multiplied by max_period, which is only the ladder's base. Use t as it is given.")
def scaled_by_base(t, dim, max_period=10000):
    return get_timestep_embed(max_period * t, dim, max_period)


@mistake("The angles carry a factor of 2π. Each ω is already in radians per unit of t.")
def turns_not_radians(t, dim, max_period=10000):
    return get_timestep_embed(2 * torch.pi * t, dim, max_period)


@mistake("The sines come first, as in DDPM and diffusers. This problem asks for the cosines first.")
def sines_first(t, dim, max_period=10000):
    angles = t.reshape(-1, 1) * _ladder(dim // 2, max_period)
    return _pad(torch.cat([angles.sin(), angles.cos()], dim=1), dim)


@mistake("Cosines and sines alternate. All the cosines should come first, then all the sines.")
def interleaved(t, dim, max_period=10000):
    angles = t.reshape(-1, 1) * _ladder(dim // 2, max_period)
    return _pad(torch.stack([angles.cos(), angles.sin()], dim=2).flatten(1), dim)


@mistake("A (B, 1) input gives a (B, 1, dim) result. Both shapes of t should give (B, dim).")
def extra_axis(t, dim, max_period=10000):
    return get_timestep_embed(t, dim, max_period).reshape(*t.shape, dim)


@mistake("When B is 1 the batch axis is lost, as with squeeze(). The result is always (B, dim).")
def squeezed(t, dim, max_period=10000):
    return get_timestep_embed(t, dim, max_period).squeeze()


@mistake("The values are right, but no gradient reaches t. Keep t in torch, and do not detach it.")
def detached(t, dim, max_period=10000):
    return get_timestep_embed(t.detach(), dim, max_period)


@mistake("Times are cut to whole numbers. In [0, 1], the fraction is all there is.")
def truncated(t, dim, max_period=10000):
    return get_timestep_embed(t.long(), dim, max_period)


@mistake("The exponent is 2i/dim. It should be i/half, which differs when dim is odd.")
def exponent_over_dim(t, dim, max_period=10000):
    return _embed(t, max_period ** (-2 * torch.arange(dim // 2) / dim), dim)


@mistake("The exponent is i/dim. It should be i/half, so the ladder falls twice as fast.")
def exponent_halved(t, dim, max_period=10000):
    return _embed(t, max_period ** (-torch.arange(dim // 2) / dim), dim)


@mistake("The exponent is i/(half − 1), as in DDPM and diffusers. This problem asks for i/half.")
def half_minus_one(t, dim, max_period=10000):
    return _embed(t, max_period ** (-torch.arange(dim // 2) / max(dim // 2 - 1, 1)), dim)


@mistake(
    "This is DDPM's embedding, with the sines first and the exponent i/(half − 1). This problem "
    "asks for the cosines first, and i/half."
)
def as_in_ddpm(t, dim, max_period=10000):
    angles = t.reshape(-1, 1) * max_period ** -torch.linspace(0, 1, dim // 2)
    return _pad(torch.cat([angles.sin(), angles.cos()], dim=1), dim)


@mistake("The base is fixed at 10000. That is only the default of max_period.")
def fixed_base(t, dim, max_period=10000):
    return get_timestep_embed(t, dim)


@mistake("The last column is missing: an odd dim ends on a column of zeros.")
def no_padding(t, dim, max_period=10000):
    return get_timestep_embed(t, dim - dim % 2, max_period)


def _ladder(rungs, base):
    return base ** (-torch.arange(rungs) / rungs)


def _pad(table, dim):
    return torch.nn.functional.pad(table, (0, dim % 2))


def _embed(t, omega, dim):
    angles = torch.outer(t.flatten(), omega)
    return _pad(torch.cat([angles.cos(), angles.sin()], dim=1), dim)
