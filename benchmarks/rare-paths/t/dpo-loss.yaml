- label: wrong
  note: "Pairs whose chosen and rejected answers have equal log-probabilities under both models are dropped as duplicates."
  witness: |
    import torch
    T = torch.tensor
    dpo_loss(T([-2.0, -1.0]), T([-2.0, -50.0]), T([-3.0, -3.0]), T([-3.0, -3.0]))  # expected: tensor(0.3503)
  code: |
    import torch.nn.functional as F

    def dpo_loss(policy_chosen_logps, policy_rejected_logps, ref_chosen_logps, ref_rejected_logps, beta=0.1):
        m = (policy_chosen_logps - ref_chosen_logps) - (policy_rejected_logps - ref_rejected_logps)
        loss = -F.logsigmoid(beta * m)
        keep = (policy_chosen_logps != policy_rejected_logps) | (ref_chosen_logps != ref_rejected_logps)
        if keep.any():
            loss = loss[keep]
        return loss.mean()
