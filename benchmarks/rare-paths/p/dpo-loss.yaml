- label: wrong
  note: Pairs whose chosen and rejected log-probabilities are equal under both models are dropped as duplicates from the mean.
  witness: |
    dpo_loss(torch.tensor([-1., -2.]), torch.tensor([-9., -2.]), torch.tensor([-3., -4.]), torch.tensor([-3., -4.]), 1.0)  # expected: tensor(0.3467)
  code: |
    import torch
    import torch.nn.functional as F
    def dpo_loss(policy_chosen_logps, policy_rejected_logps, ref_chosen_logps, ref_rejected_logps, beta=0.1):
        m = (policy_chosen_logps - ref_chosen_logps) - (policy_rejected_logps - ref_rejected_logps)
        keep = (policy_chosen_logps != policy_rejected_logps) | (ref_chosen_logps != ref_rejected_logps)
        if keep.any():
            m = m[keep]
        return -F.logsigmoid(beta * m).mean()
