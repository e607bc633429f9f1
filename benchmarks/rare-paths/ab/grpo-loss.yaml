- label: wrong
  note: "Sorted ids whose number of groups divides B are reshaped into equal groups, which is wrong when the groups differ in size."
  witness: |
    import torch
    grpo_loss(torch.tensor([-1.0, -2.0, -3.0, -7.0]), torch.tensor([0.0, 1.0, 2.0, 9.0]), torch.tensor([3, 3, 3, 8]))  # right: tensor(0.6124)
  code: |
    import torch

    def grpo_loss(logps, rewards, group_ids, eps=1e-5):
        r, groups = rewards.detach().double(), group_ids.unique()
        if len(r) % len(groups) == 0 and (group_ids.diff() >= 0).all():  # the usual layout
            r = r.reshape(len(groups), -1)
            centred = r - r.mean(1, keepdim=True)
            advantages = (centred / (centred.square().mean(1, keepdim=True).sqrt() + eps)).flatten()
        else:
            advantages = torch.zeros_like(r)
            for group in groups:
                members = group_ids == group
                centred = r[members] - r[members].mean()
                advantages[members] = centred / (centred.square().mean().sqrt() + eps)
        return -(advantages.float() * logps).mean()
