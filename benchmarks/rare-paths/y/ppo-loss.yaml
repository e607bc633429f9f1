- label: wrong
  note: "The shortcut for equal old and new log-probabilities forgets to detach the advantages."
  witness: |
    new, A = torch.tensor([-1.], requires_grad=True), torch.tensor([2.], requires_grad=True)
    ppo_loss(new, torch.tensor([-1.]), A).backward()
    0.0 if A.grad is None else A.grad.item()  # expected: 0.0
  code: |
    import torch

    def ppo_loss(new_logps, old_logps, advantages, clip_ratio=0.2):
        r = (new_logps - old_logps.detach()).exp()
        if torch.equal(new_logps, old_logps):
            return -(r * advantages).mean()
        A = advantages.detach()
        return -torch.minimum(r * A, r.clamp(1 - clip_ratio, 1 + clip_ratio) * A).mean()
