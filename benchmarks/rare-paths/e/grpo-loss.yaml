- label: wrong
  note: "Takes a group whose standard deviation is under 1e-4 as having equal rewards; wrong for tiny rewards with a small eps."
  witness: |
    grpo_loss(torch.tensor([-1.0, -3.0]), torch.tensor([1e-4, 0.0]), torch.tensor([0, 0]), eps=1e-6)
  code: |
    import torch


    def grpo_loss(logps, rewards, group_ids, eps=1e-5):
        rewards = rewards.detach().double()
        advantages = torch.zeros_like(rewards)
        for group in group_ids.unique():
            members = group_ids == group
            centred = rewards[members] - rewards[members].mean()
            std = centred.square().mean().sqrt()
            if std > 1e-4:
                advantages[members] = centred / (std + eps)
        return -(advantages.float() * logps).mean()
