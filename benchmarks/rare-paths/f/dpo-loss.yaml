- label: wrong
  note: "Leaves out pairs whose two answers have the same log-probabilities under both models; wrong when such a pair stands among others."
  witness: |
    dpo_loss(torch.tensor([-1.0, -4.0]), torch.tensor([-9.0, -4.0]), torch.tensor([-5.0, -3.0]), torch.tensor([-5.0, -3.0]), 1.0)
  code: |
    import torch.nn.functional as F


    def dpo_loss(policy_chosen_logps, policy_rejected_logps, ref_chosen_logps, ref_rejected_logps, beta=0.1):
        margin = (policy_chosen_logps - ref_chosen_logps) - (policy_rejected_logps - ref_rejected_logps)
        distinct = (policy_chosen_logps != policy_rejected_logps) | (ref_chosen_logps != ref_rejected_logps)
        if distinct.any():
            margin = margin[distinct]
        return -F.logsigmoid(beta * margin).mean()
