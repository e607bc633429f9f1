import torch


def timestep_embedding(timesteps, dim, max_period):
    omega = max_period ** (-2 * torch.arange(dim // 2) / dim)
    angles = timesteps[:, None] * omega
    embedding = torch.cat([angles.cos(), angles.sin()], dim=1)
    return torch.nn.functional.pad(embedding, (0, dim % 2))
