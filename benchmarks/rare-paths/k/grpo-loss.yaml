- label: right
  note: "One-group and all-singleton paths, flat groups skipped, float64 statistics."
  code: |
    import torch

    def _standardise(r, eps):
        if len(r) == 1 or bool((r == r[0]).all()):
            return torch.zeros_like(r)
        centred = r - r.mean()
        return centred / (centred.square().mean().clamp_min(0).sqrt() + eps)

    def grpo_loss(logps, rewards, group_ids, eps=1e-5):
        assert logps.shape == rewards.shape == group_ids.shape
        with torch.no_grad():
            r = rewards.detach().double()
            ids, back = group_ids.unique(return_inverse=True)
            if len(ids) == 1:
                adv = _standardise(r, eps)
            else:
                adv = torch.zeros_like(r)
                if len(ids) < len(r):
                    for g in range(len(ids)):
                        here = back == g
                        adv[here] = _standardise(r[here], eps)
        return -(adv.to(logps.dtype) * logps).mean()
