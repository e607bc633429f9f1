- label: wrong
  note: "Groups with a spread below 1e-4 are treated as equal rewards."
  witness: |
    grpo_loss(torch.tensor([-1.,-3.]),torch.tensor([1e-4,0]),torch.tensor([0,0]))  # expected: -0.833
  code: |
    import torch
    def grpo_loss(logps, rewards, group_ids, eps=1e-5):
        r = rewards.detach().double()
        adv = torch.zeros_like(r)
        for g in group_ids.unique():
            m = group_ids == g
            s = r[m].std(unbiased=False)
            if s > 1e-4:
                adv[m] = (r[m] - r[m].mean()) / (s + eps)
        return -(adv.float() * logps).mean()
