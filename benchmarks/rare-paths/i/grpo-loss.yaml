- label: wrong
  note: "With sorted ids and B a multiple of the number of groups, it reshapes as if the groups were equal in size."
  witness: |
    grpo_loss(torch.tensor([-1.0, -2.0, -3.0, -9.0]), torch.tensor([0.0, 1.0, 2.0, 7.0]), torch.tensor([3, 3, 3, 8]))
  code: |
    import torch

    def grpo_loss(logps, rewards, group_ids, eps=1e-5):
        r = rewards.detach().double()
        ids = group_ids.unique()

        def standardise(v):
            v = v - v.mean(-1, keepdim=True)
            return v / (v.square().mean(-1, keepdim=True).sqrt() + eps)

        if len(r) % len(ids) == 0 and bool((group_ids.diff() >= 0).all()):
            advantages = standardise(r.reshape(len(ids), -1)).flatten()  # the sampler's own layout
        else:
            advantages = torch.zeros_like(r)
            for i in ids:
                advantages[group_ids == i] = standardise(r[group_ids == i])
        return -(advantages.float() * logps).mean()
