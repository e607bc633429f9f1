- label: wrong
  note: "Ids are hashed into 1000 slots, so groups 0 and 1000 are merged when both occur."
  witness: |
    import torch
    grpo_loss(torch.tensor([-1., -3.]), torch.tensor([1., 0.]), torch.tensor([0, 1000]))  # expected: tensor(-0.)
  code: |
    import torch

    SLOTS = 1000

    def grpo_loss(logps, rewards, group_ids, eps=1e-5):
        r, slot = rewards.detach().double(), group_ids % SLOTS
        size = torch.bincount(slot, minlength=SLOTS)[slot]

        def mean(values):
            return r.new_zeros(SLOTS).index_add(0, slot, values)[slot] / size

        centred = r - mean(r)
        advantage = centred / (mean(centred.square()).sqrt() + eps)
        return -(advantage.float() * logps).mean()
