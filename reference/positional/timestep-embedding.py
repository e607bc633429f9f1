import torch

from harness.author import mistake, right

# Libraries differ in these three conventions. The statement fixes them.
ORDERING = "cos_sin"
SHIFT = 0
SCALE = 1


def timestep_embedding(timesteps, dim, max_period):
    half = dim // 2
    omega = max_period ** (-torch.arange(half, device=timesteps.device) / (half - SHIFT))
    angles = SCALE * timesteps[:, None] * omega
    cos, sin = angles.cos(), angles.sin()
    waves = [cos, sin] if ORDERING == "cos_sin" else [sin, cos]
    padding = angles.new_zeros(len(timesteps), dim % 2)
    return torch.cat([*waves, padding], dim=1)


@right
def by_exp_and_log(timesteps, dim, max_period):
    rungs = torch.arange(dim // 2, device=timesteps.device)
    log_base = torch.tensor(float(max_period)).log()
    return _embed(timesteps, torch.exp(-log_base * rungs / (dim // 2 - SHIFT)), dim)


@right
def by_division_in_float64(timesteps, dim, max_period):
    rungs = torch.arange(dim // 2, dtype=torch.float64, device=timesteps.device)
    angles = SCALE * timesteps.double()[:, None] / max_period ** (rungs / (dim // 2 - SHIFT))
    return _pad(torch.cat(_waves(angles), dim=1), dim).float()


@right
def by_running_product(timesteps, dim, max_period):
    ratios = torch.full((dim // 2,), max_period ** (-1 / (dim // 2 - SHIFT)))
    ratios[0] = 1
    return _embed(timesteps, ratios.cumprod(0).to(timesteps.device), dim)


@mistake("The sines come first. The cosines should.", unless="ordering == 'sin_cos'")
def sines_first(timesteps, dim, max_period):
    angles = _angles(timesteps, dim, max_period)
    return _pad(torch.cat([angles.sin(), angles.cos()], dim=1), dim)


@mistake("The cosines come first. The sines should.", unless="ordering == 'cos_sin'")
def cosines_first(timesteps, dim, max_period):
    angles = _angles(timesteps, dim, max_period)
    return _pad(torch.cat([angles.cos(), angles.sin()], dim=1), dim)


@mistake(
    "Cosines and sines alternate. All the {% if ordering == 'cos_sin' %}cosines should come first, "
    "then all the sines{% else %}sines should come first, then all the cosines{% endif %}."
)
def interleaved(timesteps, dim, max_period):
    angles = _angles(timesteps, dim, max_period)
    return _pad(torch.stack([angles.cos(), angles.sin()], dim=2).flatten(1), dim)


@mistake(
    "Sines and cosines alternate, as in the Transformer. Put all "
    "{{ 'cosines, then all sines' if ordering == 'cos_sin' else 'sines, then all cosines' }}."
)
def interleaved_sines_first(timesteps, dim, max_period):
    angles = _angles(timesteps, dim, max_period)
    return _pad(torch.stack([angles.sin(), angles.cos()], dim=2).flatten(1), dim)


@mistake(
    "The exponent is 2i/dim. It should be "
    "{{ 'i/(half − 1)' if shift else 'i/half, which differs when dim is odd' }}."
)
def exponent_over_dim(timesteps, dim, max_period):
    return _embed(timesteps, max_period ** (-2 * torch.arange(dim // 2) / dim), dim)


@mistake(
    "The exponent is i/dim. It should be "
    "{{ 'i/(half − 1)' if shift else 'i/half, so the ladder falls twice as fast' }}."
)
def exponent_halved(timesteps, dim, max_period):
    return _embed(timesteps, max_period ** (-torch.arange(dim // 2) / dim), dim)


@mistake(
    "The exponent is i/(half − 1), as in DDPM and diffusers. Here it is i/half.",
    unless="shift == 1",
)
def half_minus_one(timesteps, dim, max_period):
    return _embed(timesteps, max_period ** (-torch.arange(dim // 2) / max(dim // 2 - 1, 1)), dim)


@mistake(
    "The exponent is i/half, as in guided-diffusion and DiT. Here it is i/(half − 1).",
    unless="shift == 0",
)
def exponent_over_half(timesteps, dim, max_period):
    return _embed(timesteps, max_period ** (-torch.arange(dim // 2) / (dim // 2)), dim)


@mistake("The exponent has lost its minus sign: the frequencies rise, and they should fall.")
def rising_ladder(timesteps, dim, max_period):
    return _embed(timesteps, 1 / _ladder(dim // 2, max_period), dim)


@mistake("The base is fixed at 10000. It should be max_period.")
def fixed_base(timesteps, dim, max_period):
    return timestep_embedding(timesteps, dim, 10000)


@mistake("The angles carry a factor of 2π. Each ω is already in radians a step.")
def turns_not_radians(timesteps, dim, max_period):
    return _embed(timesteps, 2 * torch.pi * _ladder(dim // 2, max_period), dim)


@mistake("The angles are t·ω. They should be {{ scale }}·t·ω.", unless="scale == 1")
def unscaled(timesteps, dim, max_period):
    return timestep_embedding(timesteps / SCALE, dim, max_period)


@mistake("Timesteps are cut to whole numbers. Their fractions count too.")
def truncated_timesteps(timesteps, dim, max_period):
    return timestep_embedding(timesteps.long(), dim, max_period)


@mistake("The last column is missing: an odd dim ends on a column of zeros.")
def no_padding(timesteps, dim, max_period):
    return timestep_embedding(timesteps, dim - dim % 2, max_period)


@mistake("The zero column of an odd dim comes first. It should come last.")
def padding_first(timesteps, dim, max_period):
    return timestep_embedding(timesteps, dim, max_period).roll(dim % 2, dims=1)


def _ladder(rungs, base):
    return base ** (-torch.arange(rungs) / (rungs - SHIFT))


def _angles(timesteps, dim, base):
    return SCALE * timesteps[:, None] * _ladder(dim // 2, base)


def _waves(angles):
    return [getattr(angles, wave)() for wave in ORDERING.split("_")]


def _pad(table, dim):
    return torch.nn.functional.pad(table, (0, dim % 2))


def _embed(timesteps, omega, dim):
    return _pad(torch.cat(_waves(SCALE * timesteps[:, None] * omega), dim=1), dim)
