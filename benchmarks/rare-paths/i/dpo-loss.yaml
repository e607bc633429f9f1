- label: wrong
  note: "Leaves out of the mean any pair whose two answers have equal log-probabilities under both models, as duplicates."
  witness: |
    dpo_loss(torch.tensor([-1.0, -2.0]), torch.tensor([-9.0, -2.0]), torch.tensor([-3.0, -4.0]), torch.tensor([-3.0, -4.0]), 1.0)
  code: |
    import torch
    import torch.nn.functional as F

    def dpo_loss(policy_chosen_logps, policy_rejected_logps, ref_chosen_logps, ref_rejected_logps, beta=0.1):
        margin = (policy_chosen_logps - ref_chosen_logps) - (policy_rejected_logps - ref_rejected_logps)
        losses = -F.logsigmoid(beta * margin)
        distinct = (policy_chosen_logps != policy_rejected_logps) | (ref_chosen_logps != ref_rejected_logps)
        if distinct.any():
            losses = losses[distinct]  # the same answer twice is no preference
        return losses.mean()
