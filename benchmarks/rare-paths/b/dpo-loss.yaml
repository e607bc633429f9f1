- label: wrong
  note: "Drops pairs whose chosen and rejected log-probabilities match under both models; wrong when a batch mixes such a pair with others."
  witness: |
    dpo_loss(torch.tensor([-1.0, -4.0]), torch.tensor([-9.0, -4.0]), torch.tensor([-2.0, -3.0]), torch.tensor([-2.0, -3.0]), beta=0.5)
  code: |
    import torch.nn.functional as F


    def dpo_loss(policy_chosen_logps, policy_rejected_logps, ref_chosen_logps, ref_rejected_logps, beta=0.1):
        margin = (policy_chosen_logps - ref_chosen_logps) - (policy_rejected_logps - ref_rejected_logps)
        losses = -F.logsigmoid(beta * margin)
        distinct = (policy_chosen_logps != policy_rejected_logps) | (ref_chosen_logps != ref_rejected_logps)
        return losses[distinct].mean() if distinct.any() else losses.mean()
- label: right
  note: "Checks shapes, forms the margin in float64, and skips the product when beta is 1."
  code: |
    import torch.nn.functional as F


    def dpo_loss(policy_chosen_logps, policy_rejected_logps, ref_chosen_logps, ref_rejected_logps, beta=0.1):
        tensors = (policy_chosen_logps, policy_rejected_logps, ref_chosen_logps, ref_rejected_logps)
        if len({t.shape for t in tensors}) != 1:
            raise ValueError("the four inputs must have one shape")
        if beta <= 0:
            raise ValueError("beta must be positive")
        if policy_chosen_logps.numel() == 0:
            return policy_chosen_logps.sum()
        pc, pr, rc, rr = (t.double() for t in tensors)
        margin = (pc - rc.detach()) - (pr - rr.detach())
        if beta != 1:
            margin = beta * margin
        return -F.logsigmoid(margin).mean().to(policy_chosen_logps.dtype)
