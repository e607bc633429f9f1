- label: wrong
  note: "Drops pairs whose two policy log-probabilities are equal, as duplicates, though their margin against the reference counts."
  witness: |
    dpo_loss(torch.tensor([-5.0, -1.0]), torch.tensor([-5.0, -2.0]), torch.tensor([-1.0, -1.0]), torch.tensor([-30.0, -2.0]))
  code: |
    import torch
    import torch.nn.functional as F

    def dpo_loss(policy_chosen_logps, policy_rejected_logps, ref_chosen_logps, ref_rejected_logps, beta=0.1):
        margin = (policy_chosen_logps - ref_chosen_logps) - (policy_rejected_logps - ref_rejected_logps)
        distinct = policy_chosen_logps != policy_rejected_logps
        if distinct.any():  # the same answer on both sides teaches nothing
            margin = margin[distinct]
        return -F.logsigmoid(beta * margin).mean()
