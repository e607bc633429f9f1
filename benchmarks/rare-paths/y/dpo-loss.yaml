- label: wrong
  note: "Pairs whose two answers tie under both models are taken for duplicates and left out of the mean."
  witness: |
    r = torch.tensor([-5., -5.])
    dpo_loss(torch.tensor([-5., -1.]), r, r, r, 1.0)  # expected: 0.355649
  code: |
    import torch
    import torch.nn.functional as F

    def dpo_loss(policy_chosen_logps, policy_rejected_logps, ref_chosen_logps, ref_rejected_logps, beta=0.1):
        margin = (policy_chosen_logps - ref_chosen_logps) - (policy_rejected_logps - ref_rejected_logps)
        losses = -F.logsigmoid(beta * margin)
        real = (policy_chosen_logps != policy_rejected_logps) | (ref_chosen_logps != ref_rejected_logps)
        return losses[real].mean() if real.any() else losses.mean()
