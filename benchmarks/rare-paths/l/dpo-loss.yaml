- label: wrong
  note: "Leaves out of the mean any pair whose chosen and rejected log-probabilities are equal under both models, as a duplicate."
  witness: |
    dpo_loss(torch.tensor([-1.0, -4.0]), torch.tensor([-30.0, -4.0]), torch.tensor([-2.0, -3.0]), torch.tensor([-2.0, -3.0]))
  code: |
    import torch
    import torch.nn.functional as F

    def dpo_loss(policy_chosen_logps, policy_rejected_logps, ref_chosen_logps, ref_rejected_logps, beta=0.1):
        margin = (policy_chosen_logps - ref_chosen_logps) - (policy_rejected_logps - ref_rejected_logps)
        distinct = (policy_chosen_logps != policy_rejected_logps) | (ref_chosen_logps != ref_rejected_logps)
        if distinct.any():
            margin = margin[distinct]
        return -F.logsigmoid(beta * margin).mean()
