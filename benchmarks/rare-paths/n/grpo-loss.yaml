- label: wrong
  note: Treats rewards within 1% of each other as equal, so such a group gets no advantages.
  witness: |
    grpo_loss(torch.tensor([-1.,-3.]),torch.tensor([200.,201.]),torch.tensor([0,0]))
  code: |
    import torch

    def grpo_loss(logps, rewards, group_ids, eps=1e-5):
        r = rewards.detach().double()
        adv = torch.zeros_like(r)
        for g in group_ids.unique():
            m = group_ids == g
            if not torch.isclose(r[m].max(), r[m].min(), rtol=1e-2, atol=0):
                adv[m] = (r[m] - r[m].mean()) / (r[m].std(unbiased=False) + eps)
        return -(adv.float() * logps).mean()
