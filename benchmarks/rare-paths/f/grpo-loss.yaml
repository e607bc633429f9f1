- label: wrong
  note: "Calls a group's rewards equal by a relative tolerance; zero advantages when they differ by under a thousandth of their size."
  witness: |
    grpo_loss(torch.tensor([-1.0, -3.0]), torch.tensor([1000.5, 1000.0]), torch.tensor([0, 0]))
  code: |
    import torch


    def grpo_loss(logps, rewards, group_ids, eps=1e-5):
        rewards = rewards.detach().double()
        advantages = torch.zeros_like(rewards)
        for group in group_ids.unique():
            members = group_ids == group
            r = rewards[members]
            if torch.isclose(r.min(), r.max(), rtol=1e-3):
                continue
            advantages[members] = (r - r.mean()) / (r.std(unbiased=False) + eps)
        return -(advantages.float() * logps).mean()
