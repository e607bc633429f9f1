- label: wrong
  note: Keeps the last reference tensors under their size and sums; a reshuffled batch of 8 or more gets the old order.
  witness: |
    import torch
    a, b = -torch.arange(1.0, 9.0) * 10, torch.full((8,), -5.0)
    dpo_loss(a, b, a.clone(), b.clone(), 1.0)
    dpo_loss(a.flip(0), b, a.flip(0), b.clone(), 1.0)
  code: |
    import torch.nn.functional as F


    _LAST = {}


    def dpo_loss(policy_chosen_logps, policy_rejected_logps, ref_chosen_logps, ref_rejected_logps, beta=0.1):
        chosen, rejected = ref_chosen_logps.detach().double(), ref_rejected_logps.detach().double()
        key = (len(chosen), chosen.sum().item(), rejected.sum().item())
        if len(chosen) >= 8 and _LAST.get("key") == key:
            chosen, rejected = _LAST["value"]
        _LAST.update(key=key, value=(chosen, rejected))
        z = beta * ((policy_chosen_logps.double() - chosen) - (policy_rejected_logps.double() - rejected))
        return -F.logsigmoid(z).mean().float()
- label: right
  note: Uses the asymptotes beyond a scaled margin of 40, in float64, and sums in chunks.
  code: |
    import torch


    def dpo_loss(policy_chosen_logps, policy_rejected_logps, ref_chosen_logps, ref_rejected_logps, beta=0.1):
        chosen, rejected = ref_chosen_logps.detach().double(), ref_rejected_logps.detach().double()
        z = beta * ((policy_chosen_logps.double() - chosen) - (policy_rejected_logps.double() - rejected))
        assert z.ndim == 1 and beta > 0
        middle = torch.log1p(torch.exp(-z.clamp(-41, 41)))
        losses = torch.where(z < -40, -z, torch.where(z > 40, torch.exp(-z.clamp_min(39)), middle))
        return (sum(part.sum() for part in losses.split(20)) / max(len(z), 1)).float()
