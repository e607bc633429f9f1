- label: right
  note: "Paths for one group and for groups of one, with ids narrowed where they fit."
  code: |
    import torch

    def grpo_loss(logps, rewards, group_ids, eps=1e-5):
        r = rewards.detach().double()
        ids = group_ids.short() if group_ids.abs().max() < 2 ** 15 else group_ids
        _, group, sizes = ids.unique(return_inverse=True, return_counts=True)
        if len(sizes) == len(r):
            advantage = torch.zeros_like(r)
        elif len(sizes) == 1:
            centred = r - r.mean()
            advantage = centred / (centred.square().mean().sqrt() + eps)
        else:
            zeros = r.new_zeros(len(sizes))
            centred = r - (zeros.index_add(0, group, r) / sizes.clamp_min(1))[group]
            spread = (zeros.index_add(0, group, centred.square()) / sizes).sqrt()
            advantage = centred / (spread[group] + eps)
        return -(advantage * logps).mean().float()
