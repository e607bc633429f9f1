- label: wrong
  note: "Leaves out of the mean any pair whose chosen and rejected answers have equal reference log-probabilities, taking it for a duplicate, unless all do."
  witness: |
    dpo_loss(torch.tensor([-9.0, -1.0]), torch.tensor([-1.0, -2.0]), torch.tensor([-3.0, -1.0]), torch.tensor([-3.0, -2.0]), 1.0)  # should be 4.347
  code: |
    import torch
    import torch.nn.functional as F

    def dpo_loss(policy_chosen_logps, policy_rejected_logps, ref_chosen_logps, ref_rejected_logps, beta=0.1):
        margin = (policy_chosen_logps - ref_chosen_logps) - (policy_rejected_logps - ref_rejected_logps)
        losses = -F.logsigmoid(beta * margin)
        # preference data sometimes has the same answer on both sides
        distinct = ref_chosen_logps != ref_rejected_logps
        if distinct.any():
            losses = losses[distinct]
        return losses.mean()
