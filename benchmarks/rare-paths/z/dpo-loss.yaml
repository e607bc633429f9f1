- label: wrong
  note: "A pair whose two answers score alike under both models is dropped from the mean as a duplicate, if other pairs remain."
  witness: |
    import torch
    dpo_loss(torch.tensor([-1., -2.]), torch.tensor([-9., -2.]), torch.tensor([-3., -3.]), torch.tensor([-3., -3.]), 1.0)  # expected: tensor(0.346741)
  code: |
    import torch.nn.functional as F

    def dpo_loss(policy_chosen_logps, policy_rejected_logps, ref_chosen_logps, ref_rejected_logps, beta=0.1):
        margin = (policy_chosen_logps - ref_chosen_logps) - (policy_rejected_logps - ref_rejected_logps)
        distinct = (policy_chosen_logps != policy_rejected_logps) | (ref_chosen_logps != ref_rejected_logps)
        if distinct.any():
            margin = margin[distinct]
        return -F.logsigmoid(beta * margin).mean()
