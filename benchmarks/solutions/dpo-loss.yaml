- label: right
  note: rewards and logsigmoid
  code: |
    import torch
    import torch.nn.functional as F


    def dpo_loss(policy_chosen_logps, policy_rejected_logps, ref_chosen_logps, ref_rejected_logps, beta=0.1):
        chosen_rewards = beta * (policy_chosen_logps - ref_chosen_logps)
        rejected_rewards = beta * (policy_rejected_logps - ref_rejected_logps)
        return -F.logsigmoid(chosen_rewards - rejected_rewards).mean()
- label: right
  note: log-ratios grouped by model as in the paper, softplus
  code: |
    import torch
    import torch.nn.functional as F


    def dpo_loss(policy_chosen_logps, policy_rejected_logps, ref_chosen_logps, ref_rejected_logps, beta=0.1):
        pi_logratios = policy_chosen_logps - policy_rejected_logps
        ref_logratios = (ref_chosen_logps - ref_rejected_logps).detach()
        z = beta * (pi_logratios - ref_logratios)
        return F.softplus(-z).mean()
- label: right
  note: binary cross-entropy with logits in float64
  code: |
    import torch
    import torch.nn.functional as F


    def dpo_loss(policy_chosen_logps, policy_rejected_logps, ref_chosen_logps, ref_rejected_logps, beta=0.1):
        m = policy_chosen_logps.double() - ref_chosen_logps - policy_rejected_logps + ref_rejected_logps
        return F.binary_cross_entropy_with_logits(beta * m, torch.ones_like(m)).float()
- label: wrong
  note: log of sigmoid
  code: |
    import torch
    import torch.nn.functional as F


    def dpo_loss(policy_chosen_logps, policy_rejected_logps, ref_chosen_logps, ref_rejected_logps, beta=0.1):
        chosen_rewards = beta * (policy_chosen_logps - ref_chosen_logps)
        rejected_rewards = beta * (policy_rejected_logps - ref_rejected_logps)
        return -torch.log(torch.sigmoid(chosen_rewards - rejected_rewards)).mean()
- label: wrong
  note: sign lost in softplus
  code: |
    import torch
    import torch.nn.functional as F


    def dpo_loss(policy_chosen_logps, policy_rejected_logps, ref_chosen_logps, ref_rejected_logps, beta=0.1):
        pi_logratios = policy_chosen_logps - policy_rejected_logps
        ref_logratios = (ref_chosen_logps - ref_rejected_logps).detach()
        z = beta * (pi_logratios - ref_logratios)
        return F.softplus(z).mean()
- label: right
  note: relu and abs form, whose corner at margin 0 the page excludes
  code: |
    import torch
    import torch.nn.functional as F


    def dpo_loss(policy_chosen_logps, policy_rejected_logps, ref_chosen_logps, ref_rejected_logps, beta=0.1):
        pi_logratios = policy_chosen_logps - policy_rejected_logps
        ref_logratios = (ref_chosen_logps - ref_rejected_logps).detach()
        z = beta * (pi_logratios - ref_logratios)
        return (F.relu(-z) + torch.log1p(torch.exp(-z.abs()))).mean()
- label: wrong
  note: where over both branches, NaN gradient on huge margins
  code: |
    import torch
    import torch.nn.functional as F


    def dpo_loss(policy_chosen_logps, policy_rejected_logps, ref_chosen_logps, ref_rejected_logps, beta=0.1):
        pi_logratios = policy_chosen_logps - policy_rejected_logps
        ref_logratios = (ref_chosen_logps - ref_rejected_logps).detach()
        z = beta * (pi_logratios - ref_logratios)
        return torch.where(z > 0, torch.log1p(torch.exp(-z)), -z + torch.log1p(torch.exp(z))).mean()
