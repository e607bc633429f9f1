- label: wrong
  note: "Hashes the ids into 512 buckets; two groups whose ids differ by 512 are merged."
  witness: |
    grpo_loss(torch.tensor([-1.0, -3.0]), torch.tensor([1.0, 0.0]), torch.tensor([3, 515]))
  code: |
    import torch

    BUCKETS = 512  # far more than there are groups in a batch

    def grpo_loss(logps, rewards, group_ids, eps=1e-5):
        r = rewards.detach().double()
        slot = group_ids % BUCKETS  # no sort needed
        count = torch.bincount(slot, minlength=BUCKETS)[slot]

        def mean(v):
            return r.new_zeros(BUCKETS).index_add_(0, slot, v)[slot] / count

        centred = r - mean(r)
        adv = centred / (mean(centred ** 2).sqrt() + eps)
        return -(adv.float() * logps).mean()
