- label: wrong
  note: "Ids are folded into 1000 buckets, so groups 0 and 1000 are merged when both occur."
  witness: |
    grpo_loss(torch.tensor([-1., -3.]), torch.tensor([1., 0.]), torch.tensor([0, 1000]))  # expected: tensor(-0.)
  code: |
    def grpo_loss(logps, rewards, group_ids, eps=1e-5):
        bucket = group_ids % 1000
        r = rewards.detach().double()
        same = (bucket[:, None] == bucket).double()
        n = same.sum(1)
        centred = r - same @ r / n
        std = (same @ centred.square() / n).sqrt()
        return -((centred / (std + eps)).float() * logps).mean()
