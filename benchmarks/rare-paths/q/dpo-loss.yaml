- label: wrong
  note: "Pairs whose two answers have the same log-probabilities under both models are dropped from the mean as duplicates."
  witness: |
    dpo_loss(torch.tensor([-2., -1.]), torch.tensor([-2., -9.]), torch.tensor([-3., -4.]), torch.tensor([-3., -4.]), 1.0)  # expected: tensor(0.3467)
  code: |
    import torch
    import torch.nn.functional as F

    def dpo_loss(policy_chosen_logps, policy_rejected_logps, ref_chosen_logps, ref_rejected_logps, beta=0.1):
        m = (policy_chosen_logps - ref_chosen_logps) - (policy_rejected_logps - ref_rejected_logps)
        real = (policy_chosen_logps != policy_rejected_logps) | (ref_chosen_logps != ref_rejected_logps)
        if real.any():
            m = m[real]
        return -F.logsigmoid(beta * m).mean()
