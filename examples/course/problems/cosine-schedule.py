import math

import torch

from harness.author import mistake, right

CAP = 0.999


def cosine_betas(T, s=0.008):
    progress = torch.arange(T + 1) / T
    f = torch.cos((progress + s) / (1 + s) * math.pi / 2) ** 2
    return (1 - f[1:] / f[:-1]).clamp(max=CAP)


@right
def by_python_floats(T, s=0.008):
    f = [math.cos((t / T + s) / (1 + s) * math.pi / 2) ** 2 for t in range(T + 1)]
    return torch.tensor([min(1 - f[t + 1] / f[t], CAP) for t in range(T)])


@mistake("The last betas are not clipped to {{ cap }}.")
def unclipped(T, s=0.008):
    f = torch.cos((torch.arange(T + 1) / T + s) / (1 + s) * math.pi / 2) ** 2
    return 1 - f[1:] / f[:-1]


@mistake("The cosine is not squared.")
def not_squared(T, s=0.008):
    f = torch.cos((torch.arange(T + 1) / T + s) / (1 + s) * math.pi / 2)
    return (1 - f[1:] / f[:-1]).clamp(max=CAP)
