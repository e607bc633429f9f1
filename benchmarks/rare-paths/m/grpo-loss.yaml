- label: wrong
  note: "Clips advantages to 5 either way, which shows only for a lone outlier in a group of 27 or more."
  witness: |
    r = torch.tensor([1.0] + [0.0] * 31)
    grpo_loss(-32 * r, r, torch.zeros(32, dtype=torch.long))  # should be 5.567
  code: |
    import torch

    def grpo_loss(logps, rewards, group_ids, eps=1e-5):
        rewards = rewards.detach().double()
        advantages = torch.zeros_like(rewards)
        for group in group_ids.unique():
            members = group_ids == group
            centred = rewards[members] - rewards[members].mean()
            advantages[members] = centred / (centred.square().mean().sqrt() + eps)
        advantages = advantages.clamp(-5, 5)  # the usual clip after whitening
        return -(advantages.float() * logps).mean()
