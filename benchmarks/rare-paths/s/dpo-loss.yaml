- label: right
  note: "A plain formula for moderate margins, a linear one for very wrong ones, and logsigmoid otherwise."
  code: |
    import torch.nn.functional as F

    def dpo_loss(policy_chosen_logps, policy_rejected_logps, ref_chosen_logps, ref_rejected_logps, beta=0.1):
        assert beta > 0
        z = (policy_chosen_logps.double() - ref_chosen_logps.detach()) - (policy_rejected_logps.double() - ref_rejected_logps.detach())
        if beta != 1:
            z = beta * z
        if z.detach().abs().max() < 30:
            losses = (-z).exp().log1p()
        elif z.detach().max() < -50:
            losses = -z
        else:
            losses = -F.logsigmoid(z)
        return (losses[0] if len(z) == 1 else losses.mean()).float()
