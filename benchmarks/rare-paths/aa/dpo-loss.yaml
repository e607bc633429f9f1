- label: wrong
  note: "Pairs whose two answers have the same log-probabilities under both models are dropped as duplicates, and so leave the mean and get no gradient."
  witness: |
    import torch
    dpo_loss(torch.tensor([-2.0, -1.0]), torch.tensor([-2.0, -9.0]), torch.tensor([-3.0, -4.0]), torch.tensor([-3.0, -4.0]), 1.0).item()  # right: 0.34674
  code: |
    import torch
    import torch.nn.functional as F

    def dpo_loss(policy_chosen_logps, policy_rejected_logps, ref_chosen_logps, ref_rejected_logps, beta=0.1):
        margin = (policy_chosen_logps - ref_chosen_logps) - (policy_rejected_logps - ref_rejected_logps)
        losses = -F.logsigmoid(beta * margin)
        distinct = (policy_chosen_logps != policy_rejected_logps) | (ref_chosen_logps != ref_rejected_logps)
        if distinct.any():
            losses = losses[distinct]
        return losses.mean()
