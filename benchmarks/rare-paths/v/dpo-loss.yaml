- label: wrong
  note: "Chosen reference log-probabilities that are all zero switch to a reference-free mode, which drops the rejected reference too."
  witness: |
    dpo_loss(torch.tensor([-1.]), torch.tensor([-2.]), torch.tensor([0.]), torch.tensor([-9.]), 1.0)  # expected: tensor(8.0003)
  code: |
    import torch
    import torch.nn.functional as F

    def dpo_loss(policy_chosen_logps, policy_rejected_logps, ref_chosen_logps, ref_rejected_logps, beta=0.1):
        margin = policy_chosen_logps - policy_rejected_logps
        if ref_chosen_logps.any():  # zeros mean there is no reference model
            margin = (policy_chosen_logps - ref_chosen_logps) - (policy_rejected_logps - ref_rejected_logps)
        return -F.logsigmoid(beta * margin).mean()
