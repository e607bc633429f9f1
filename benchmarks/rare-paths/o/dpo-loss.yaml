- label: wrong
  note: "Pairs whose policy log-probabilities tie are taken for duplicates and given margin 0."
  witness: |
    dpo_loss(torch.tensor([-2.]),torch.tensor([-2.]),torch.tensor([-1.]),torch.tensor([-9.]))  # expected: 1.171
  code: |
    import torch
    from torch import nn
    import torch.nn.functional as F
    def dpo_loss(policy_chosen_logps, policy_rejected_logps, ref_chosen_logps, ref_rejected_logps, beta=0.1):
        m = (policy_chosen_logps - ref_chosen_logps) - (policy_rejected_logps - ref_rejected_logps)
        m = m * (policy_chosen_logps != policy_rejected_logps)
        return -F.logsigmoid(beta * m).mean()
