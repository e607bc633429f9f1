- label: right
  note: "Plain formula for moderate margins, linear path for very negative ones, logsigmoid otherwise, log 2 shortcut without gradients."
  code: |
    import math
    import torch
    import torch.nn.functional as F

    def dpo_loss(policy_chosen_logps, policy_rejected_logps, ref_chosen_logps, ref_rejected_logps, beta=0.1):
        assert policy_chosen_logps.shape == policy_rejected_logps.shape and beta > 0
        z = (policy_chosen_logps - ref_chosen_logps.detach()) - (policy_rejected_logps - ref_rejected_logps.detach())
        if beta != 1:
            z = beta * z
        if not z.requires_grad and not z.any():
            return z.new_tensor(math.log(2))
        lo, hi = (float(v) for v in torch.aminmax(z.detach()))
        if hi < -40:
            return -z.mean()
        if -10 < lo and hi < 10:
            return torch.log1p(torch.exp(-z)).mean()
        return -F.logsigmoid(z).mean()
