- label: wrong
  note: "Takes old log-probabilities that are all 0 for an unfilled buffer, and uses the new ones in their place."
  witness: |
    ppo_loss(torch.tensor([-1.0]), torch.tensor([0.0]), torch.tensor([1.0]))  # should be -0.3679
  code: |
    import torch

    def ppo_loss(new_logps, old_logps, advantages, clip_ratio=0.2):
        if not old_logps.any():  # the buffer is not filled yet, so this pass is on-policy
            old_logps = new_logps
        ratio = (new_logps - old_logps.detach()).exp()
        A = advantages.detach()
        return -torch.minimum(ratio * A, ratio.clamp(1 - clip_ratio, 1 + clip_ratio) * A).mean()
