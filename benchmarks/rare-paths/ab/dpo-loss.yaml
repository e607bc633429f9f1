- label: wrong
  note: "A pair whose two answers have the same policy log-probability is taken for a duplicate and given a margin of 0, though the reference may tell them apart."
  witness: |
    import torch
    dpo_loss(torch.tensor([-5.0]), torch.tensor([-5.0]), torch.tensor([-2.0]), torch.tensor([-8.0]), beta=1.0)  # right: tensor(6.0025)
  code: |
    import torch.nn.functional as F

    def dpo_loss(policy_chosen_logps, policy_rejected_logps, ref_chosen_logps, ref_rejected_logps, beta=0.1):
        margin = (policy_chosen_logps - ref_chosen_logps) - (policy_rejected_logps - ref_rejected_logps)
        margin = margin.masked_fill(policy_chosen_logps == policy_rejected_logps, 0.0)  # the same answer twice
        return -F.logsigmoid(beta * margin).mean()
