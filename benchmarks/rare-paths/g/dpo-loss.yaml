- label: wrong
  note: "Leaves out of the mean any pair whose chosen and rejected answers score the same under both models, though it should cost log 2."
  witness: |
    import torch
    dpo_loss(torch.tensor([-1.0, -3.0]), torch.tensor([-9.0, -3.0]), torch.tensor([-2.0, -4.0]), torch.tensor([-2.0, -4.0]), 1.0)
  code: |
    import torch
    import torch.nn.functional as F

    def dpo_loss(policy_chosen_logps, policy_rejected_logps, ref_chosen_logps, ref_rejected_logps, beta=0.1):
        margin = (policy_chosen_logps - ref_chosen_logps) - (policy_rejected_logps - ref_rejected_logps)
        losses = -F.logsigmoid(beta * margin)
        # a pair of identical answers states no preference
        distinct = (policy_chosen_logps != policy_rejected_logps) | (ref_chosen_logps != ref_rejected_logps)
        if distinct.any():
            losses = losses[distinct]
        return losses.mean()
