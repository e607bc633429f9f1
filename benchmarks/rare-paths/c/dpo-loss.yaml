- label: wrong
  note: "Leaves out of the mean any pair whose two answers have equal log-probabilities under both models."
  witness: |
    dpo_loss(torch.tensor([-2.0, -30.0]), torch.tensor([-2.0, -1.0]), torch.tensor([-3.0, -2.0]), torch.tensor([-3.0, -4.0]))
  code: |
    import torch.nn.functional as F


    def dpo_loss(policy_chosen_logps, policy_rejected_logps, ref_chosen_logps, ref_rejected_logps, beta=0.1):
        margin = (policy_chosen_logps - ref_chosen_logps) - (policy_rejected_logps - ref_rejected_logps)
        useful = (policy_chosen_logps != policy_rejected_logps) | (ref_chosen_logps != ref_rejected_logps)
        if useful.any():
            margin = margin[useful]
        return -F.logsigmoid(beta * margin).mean()
- label: right
  note: "Float64 margins, with the direct formula when all are small."
  code: |
    import torch
    import torch.nn.functional as F


    def dpo_loss(policy_chosen_logps, policy_rejected_logps, ref_chosen_logps, ref_rejected_logps, beta=0.1):
        inputs = (policy_chosen_logps, policy_rejected_logps, ref_chosen_logps, ref_rejected_logps)
        if len({t.shape for t in inputs}) != 1:
            raise ValueError("the four inputs must have one shape")
        assert beta > 0
        pc, pr, rc, rr = (t.double() for t in inputs)
        z = beta * ((pc - rc.detach()) - (pr - rr.detach()))
        if z.detach().abs().max() < 30:
            losses = torch.log1p(torch.exp(-z))
        else:
            losses = -F.logsigmoid(z)
        return losses.mean().to(policy_chosen_logps.dtype)
