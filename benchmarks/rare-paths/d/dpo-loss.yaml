- label: wrong
  note: "Drops pairs whose two answers have identical log-probabilities under both models as duplicates; wrong when a batch has one."
  witness: |
    dpo_loss(torch.tensor([-1.0, -2.0]), torch.tensor([-9.0, -2.0]), torch.tensor([-3.0, -4.0]), torch.tensor([-3.0, -4.0]), 1.0)
  code: |
    import torch.nn.functional as F


    def dpo_loss(policy_chosen_logps, policy_rejected_logps, ref_chosen_logps, ref_rejected_logps, beta=0.1):
        margin = (policy_chosen_logps - ref_chosen_logps) - (policy_rejected_logps - ref_rejected_logps)
        distinct = (policy_chosen_logps != policy_rejected_logps) | (ref_chosen_logps != ref_rejected_logps)
        if distinct.any():
            margin = margin[distinct]
        return -F.logsigmoid(beta * margin).mean()
- label: right
  note: "Checks shapes and beta, and takes logsigmoid of margins formed in float64."
  code: |
    import torch.nn.functional as F


    def dpo_loss(policy_chosen_logps, policy_rejected_logps, ref_chosen_logps, ref_rejected_logps, beta=0.1):
        inputs = (policy_chosen_logps, policy_rejected_logps, ref_chosen_logps, ref_rejected_logps)
        if len({each.shape for each in inputs}) != 1:
            raise ValueError("the four inputs must have one shape")
        if beta <= 0:
            raise ValueError("beta must be positive")
        pc, pr, rc, rr = (each.double() for each in inputs)
        margin = (pc - rc.detach()) - (pr - rr.detach())
        if margin.numel() == 0:
            return policy_chosen_logps.sum()
        if beta != 1:
            margin = beta * margin
        return -F.logsigmoid(margin).mean().to(policy_chosen_logps.dtype)
