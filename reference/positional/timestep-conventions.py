import torch

from harness.author import mistake, right


def get_timestep_embedding(
    timesteps,
    embedding_dim,
    flip_sin_to_cos=False,
    downscale_freq_shift=1,
    scale=1,
    max_period=10000,
):
    half = embedding_dim // 2
    rungs = torch.arange(half, device=timesteps.device)
    omega = max_period ** (-rungs / (half - downscale_freq_shift))
    angles = scale * timesteps[:, None] * omega
    sin, cos = angles.sin(), angles.cos()
    waves = [cos, sin] if flip_sin_to_cos else [sin, cos]
    padding = angles.new_zeros(len(timesteps), embedding_dim % 2)
    return torch.cat([*waves, padding], dim=1)


@right
def by_exp_and_log(t, dim, flip=False, shift=1, scale=1, base=10000):
    step = torch.tensor(float(base)).log() / (dim // 2 - shift)
    omega = scale * torch.exp(-step * torch.arange(dim // 2, device=t.device))
    return _join(torch.outer(t.float(), omega), dim, flip)


@right
def by_division_in_float64(t, dim, flip=False, shift=1, scale=1, base=10000):
    rungs = torch.arange(dim // 2, dtype=torch.float64, device=t.device)
    angles = t.double()[:, None] * scale / base ** (rungs / (dim // 2 - shift))
    return _join(angles, dim, flip).float()


@right
def by_running_product(t, dim, flip=False, shift=1, scale=1, base=10000):
    ratios = torch.full((dim // 2,), base ** (-1 / (dim // 2 - shift)), device=t.device)
    ratios[0] = scale
    return _join(t[:, None] * ratios.cumprod(0), dim, flip)


@mistake("The sines always come first. With flip_sin_to_cos, the cosines should.")
def never_flipped(t, dim, flip=False, shift=1, scale=1, base=10000):
    return get_timestep_embedding(t, dim, False, shift, scale, base)


@mistake(
    "The cosines always come first, as in guided-diffusion and DiT. Without flip_sin_to_cos, the "
    "sines should."
)
def always_flipped(t, dim, flip=False, shift=1, scale=1, base=10000):
    return get_timestep_embedding(t, dim, True, shift, scale, base)


@mistake("The flip works backwards. The sines come first unless flip_sin_to_cos is set.")
def flip_inverted(t, dim, flip=False, shift=1, scale=1, base=10000):
    return get_timestep_embedding(t, dim, not flip, shift, scale, base)


@mistake("The flip reverses the columns. It should swap the two blocks, each still fast to slow.")
def flip_reverses(t, dim, flip=False, shift=1, scale=1, base=10000):
    table = get_timestep_embedding(t, dim - dim % 2, False, shift, scale, base)
    return _pad(table.flip(1) if flip else table, dim)


@mistake("The flip moves an odd width's zero column to the middle. Flip first, then add the zero.")
def flipped_after_padding(t, dim, flip=False, shift=1, scale=1, base=10000):
    table = get_timestep_embedding(t, dim, False, shift, scale, base)
    return table.roll(-(dim // 2), dims=1) if flip else table


@mistake("The exponent is always i/half. It should be i/(half − downscale_freq_shift).")
def shift_ignored(t, dim, flip=False, shift=1, scale=1, base=10000):
    return get_timestep_embedding(t, dim, flip, 0, scale, base)


@mistake(
    "The exponent is always i/(half − 1), as in DDPM. With downscale_freq_shift 0, it should be "
    "i/half."
)
def always_shifted(t, dim, flip=False, shift=1, scale=1, base=10000):
    return get_timestep_embedding(t, dim, flip, 1, scale, base)


@mistake("The shift is added to half. The exponent should be i/(half − downscale_freq_shift).")
def shift_added(t, dim, flip=False, shift=1, scale=1, base=10000):
    return get_timestep_embedding(t, dim, flip, -shift, scale, base)


@mistake("Left out, downscale_freq_shift acts as 0. Its default is 1.")
def default_shift_zero(t, dim, flip=False, shift=0, scale=1, base=10000):
    return get_timestep_embedding(t, dim, flip, shift, scale, base)


@mistake("The exponent uses embedding_dim / 2. For an odd width, half is embedding_dim // 2.")
def fractional_half(t, dim, flip=False, shift=1, scale=1, base=10000):
    return get_timestep_embedding(t, dim, flip, shift - dim % 2 / 2, scale, base)


@mistake("scale has no effect. The angles should be scale·t·ω.")
def scale_ignored(t, dim, flip=False, shift=1, scale=1, base=10000):
    return get_timestep_embedding(t, dim, flip, shift, 1, base)


@mistake("scale multiplies the sines and cosines. It should multiply the angles inside them.")
def scale_outside(t, dim, flip=False, shift=1, scale=1, base=10000):
    return scale * get_timestep_embedding(t, dim, flip, shift, 1, base)


@mistake("The angles are divided by scale. They should be multiplied by it.")
def scale_divides(t, dim, flip=False, shift=1, scale=1, base=10000):
    return get_timestep_embedding(t, dim, flip, shift, 1 / scale, base)


@mistake("The base is fixed at 10000. That is only the default of max_period.")
def fixed_base(t, dim, flip=False, shift=1, scale=1, base=10000):
    return get_timestep_embedding(t, dim, flip, shift, scale)


@mistake("Timesteps are cut to whole numbers. Their fractions count too.")
def truncated_timesteps(t, dim, flip=False, shift=1, scale=1, base=10000):
    return get_timestep_embedding(t.long(), dim, flip, shift, scale, base)


@mistake("Sines and cosines alternate. They should form two blocks of half columns each.")
def interleaved(t, dim, flip=False, shift=1, scale=1, base=10000):
    table = get_timestep_embedding(t, dim - dim % 2, flip, shift, scale, base)
    return _pad(torch.stack(table.chunk(2, dim=1), dim=2).flatten(1), dim)


@mistake("The last column is missing: an odd width ends on a column of zeros.")
def no_padding(t, dim, flip=False, shift=1, scale=1, base=10000):
    return get_timestep_embedding(t, dim - dim % 2, flip, shift, scale, base)


def _pad(table, dim):
    return torch.nn.functional.pad(table, (0, dim % 2))


def _join(angles, dim, flip):
    table = torch.cat([angles.sin(), angles.cos()], dim=1)
    return _pad(table.roll(dim // 2, dims=1) if flip else table, dim)
