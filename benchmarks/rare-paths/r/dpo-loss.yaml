- label: wrong
  note: "The scaled margin is clamped to 1e4 either way, which caps the loss for a large beta and a hugely negative margin."
  witness: |
    dpo_loss(torch.tensor([-5000.0]), torch.tensor([-1000.0]), torch.tensor([-1000.0]), torch.tensor([-5000.0]), 2.0)  # expected: tensor(16000.)
  code: |
    import torch
    import torch.nn.functional as F

    def dpo_loss(policy_chosen_logps, policy_rejected_logps, ref_chosen_logps, ref_rejected_logps, beta=0.1):
        m = (policy_chosen_logps - ref_chosen_logps) - (policy_rejected_logps - ref_rejected_logps)
        return -F.logsigmoid((beta * m).clamp(-1e4, 1e4)).mean()
