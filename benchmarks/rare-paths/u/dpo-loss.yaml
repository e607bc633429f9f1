- label: wrong
  note: Treats a pair whose two policy log-probabilities are equal as a tie with margin 0, whatever the reference says.
  witness: |
    import torch
    dpo_loss(torch.tensor([-5.]), torch.tensor([-5.]), torch.tensor([-2.]), torch.tensor([-30.]))  # expected: tensor(2.8590)
  code: |
    import torch.nn.functional as F

    def dpo_loss(policy_chosen_logps, policy_rejected_logps, ref_chosen_logps, ref_rejected_logps, beta=0.1):
        m = (policy_chosen_logps - ref_chosen_logps) - (policy_rejected_logps - ref_rejected_logps)
        return -F.logsigmoid(beta * m * (policy_chosen_logps != policy_rejected_logps)).mean()
