- label: wrong
  note: "A pair whose two policy log-probabilities are equal is taken for a duplicate answer and given margin 0, whatever the reference says."
  witness: |
    dpo_loss(torch.tensor([-5.]), torch.tensor([-5.]), torch.tensor([-1.]), torch.tensor([-9.]), beta=1.0)  # expected: tensor(8.0003)
  code: |
    import torch.nn.functional as F


    def dpo_loss(policy_chosen_logps, policy_rejected_logps, ref_chosen_logps, ref_rejected_logps, beta=0.1):
        margin = (policy_chosen_logps - ref_chosen_logps) - (policy_rejected_logps - ref_rejected_logps)
        distinct = policy_chosen_logps != policy_rejected_logps
        return -F.logsigmoid(beta * margin * distinct).mean()
