import math

import torch


def timestep_embedding(timesteps, dim, max_period):
    half = dim // 2
    omega = torch.exp(-math.log(max_period) * torch.arange(half, device=timesteps.device) / half)
    angles = timesteps[:, None] * omega
    embedding = torch.cat([angles.cos(), angles.sin()], dim=1)
    return torch.nn.functional.pad(embedding, (0, dim % 2))
