- label: wrong
  note: "Pairs whose chosen and rejected answers score the same under both models are dropped as duplicates, instead of costing log 2."
  witness: |
    dpo_loss(torch.tensor([-1.0, -2.0]), torch.tensor([-30.0, -2.0]), torch.tensor([-3.0, -4.0]), torch.tensor([-3.0, -4.0]))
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
