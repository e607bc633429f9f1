- label: wrong
  note: Drops pairs whose chosen and rejected answers have identical log-probabilities, as duplicates.
  witness: |
    a=torch.tensor([-1.,-2.]); b=torch.tensor([-1.,-30.]); r=torch.tensor([-3.,-3.]); dpo_loss(a,b,r,r)
  code: |
    import torch.nn.functional as F

    def dpo_loss(policy_chosen_logps, policy_rejected_logps, ref_chosen_logps, ref_rejected_logps, beta=0.1):
        m = (policy_chosen_logps - ref_chosen_logps) - (policy_rejected_logps - ref_rejected_logps)
        real = (policy_chosen_logps != policy_rejected_logps) | (ref_chosen_logps != ref_rejected_logps)
        return -F.logsigmoid(beta * (m[real] if real.any() else m)).mean()
