import torch

from harness.author import mistake, right


def embedding_similarity(s, t, dim, max_period):
    half = dim // 2
    omega = max_period ** (-torch.arange(half, device=s.device) / half)
    # Each rung adds cos a·cos b + sin a·sin b = cos(a − b) to the dot product, and every
    # embedding has length √half. So the similarity is a mean of cosines.
    return torch.cos((s - t)[:, None] * omega).mean(dim=1)


@right
def by_both_embeddings(s, t, dim, max_period):
    log_base = torch.tensor(float(max_period)).log()
    omega = torch.exp(-log_base * torch.arange(0, dim, 2, device=s.device) / dim)
    return torch.cosine_similarity(_embed(s, omega), _embed(t, omega), dim=1)


@right
def by_distance(s, t, dim, max_period):
    omega = _ladder(dim, max_period).to(s.device)
    return 1 - (_embed(s, omega) - _embed(t, omega)).square().sum(dim=1) / dim


@right
def by_running_product(s, t, dim, max_period):
    ratios = s.new_full((dim // 2,), max_period ** (-2 / dim))
    ratios[0] = 1
    omega = ratios.cumprod(0)
    return torch.cosine_similarity(_embed(s, omega), _embed(t, omega), dim=1)


@mistake("This is the dot product. Divide it by the two lengths, whose product is dim/2.")
def dot_product(s, t, dim, max_period):
    return embedding_similarity(s, t, dim, max_period) * (dim // 2)


@mistake("The result is half what it should be. The two lengths multiply to dim/2, not dim.")
def divided_by_dim(s, t, dim, max_period):
    return embedding_similarity(s, t, dim, max_period) / 2


@mistake("The dot product is divided by one length, √(dim/2). Divide by both.")
def one_length(s, t, dim, max_period):
    return embedding_similarity(s, t, dim, max_period) * (dim // 2) ** 0.5


@mistake("This is the cosine distance, 1 − similarity. Equal timesteps should give 1.")
def cosine_distance(s, t, dim, max_period):
    return 1 - embedding_similarity(s, t, dim, max_period)


@mistake("The result depends on s + t. cos a·cos b + sin a·sin b is cos(a − b), so use s − t.")
def sum_of_times(s, t, dim, max_period):
    return embedding_similarity(s, -t, dim, max_period)


@mistake("Only the cosine halves are compared. The embeddings hold the sines too.")
def cosines_only(s, t, dim, max_period):
    omega = _ladder(dim, max_period)
    return torch.cosine_similarity((s[:, None] * omega).cos(), (t[:, None] * omega).cos(), dim=1)


@mistake("Every s is compared with every t. Only s[b] and t[b] form a pair, so the result is (B,).")
def all_pairs(s, t, dim, max_period):
    omega = _ladder(dim, max_period)
    return _embed(s, omega) @ _embed(t, omega).T / (dim // 2)


@mistake("The exponent is i/dim. It should be i/(dim/2), so the ladder falls twice as fast.")
def exponent_halved(s, t, dim, max_period):
    return embedding_similarity(s, t, dim, max_period**0.5)


@mistake("The exponent is i/(m − 1), as in DDPM and diffusers. This problem asks for i/m.")
def half_minus_one(s, t, dim, max_period):
    omega = max_period ** -torch.linspace(0, 1, dim // 2)
    return torch.cos((s - t)[:, None] * omega).mean(dim=1)


@mistake("The ladder has dim rungs. Each feeds a sine and a cosine, so there should be dim/2.")
def too_many_rungs(s, t, dim, max_period):
    return embedding_similarity(s, t, 2 * dim, max_period)


@mistake("The base is fixed at 10000. It should be max_period.")
def fixed_base(s, t, dim, max_period):
    return embedding_similarity(s, t, dim, 10000)


@mistake("Timesteps are cut to whole numbers. Their fractions count too.")
def truncated_timesteps(s, t, dim, max_period):
    return embedding_similarity(s.long(), t.long(), dim, max_period)


@mistake("The sign is lost. A similarity lies in [−1, 1], and is negative for opposed embeddings.")
def absolute_value(s, t, dim, max_period):
    return embedding_similarity(s, t, dim, max_period).abs()


def _ladder(dim, base):
    return base ** (-torch.arange(0, dim, 2) / dim)


def _embed(times, omega):
    angles = times[:, None] * omega
    return torch.cat([angles.cos(), angles.sin()], dim=1)
