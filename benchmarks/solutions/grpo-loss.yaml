- label: right
  note: the usual loop over unique ids, float32 biased std, zeros for equal rewards
  code: |
    import torch


    def grpo_loss(logps, rewards, group_ids, eps=1e-5):
        advantages = torch.zeros_like(rewards)
        for gid in group_ids.unique():
            mask = group_ids == gid
            r = rewards[mask]
            std = r.std(unbiased=False)
            if not torch.all(r == r[0]):
                advantages[mask] = (r - r.mean()) / (std + eps)
        return -(advantages.detach() * logps).mean()
- label: right
  note: verl style, a dict of groups under no_grad, skipping flat groups
  code: |
    import torch


    def grpo_loss(logps, rewards, group_ids, eps=1e-5):
        groups = {}
        for i, gid in enumerate(group_ids.tolist()):
            groups.setdefault(gid, []).append(i)
        with torch.no_grad():
            adv = torch.zeros(len(rewards))
            for members in groups.values():
                r = rewards[members]
                if r.max() == r.min():
                    continue
                std, mean = torch.std_mean(r, correction=0)
                adv[members] = (r - mean) / (std + eps)
        return -torch.sum(adv * logps) / len(logps)
- label: right
  note: bincount in float64, no loop
  code: |
    import torch


    def grpo_loss(logps, rewards, group_ids, eps=1e-5):
        _, inverse, counts = torch.unique(group_ids, return_inverse=True, return_counts=True)
        r = rewards.detach().double()
        centred = r - (torch.bincount(inverse, weights=r) / counts)[inverse]
        std = (torch.bincount(inverse, weights=centred ** 2) / counts).sqrt()
        adv = centred / (std[inverse] + eps)
        return -(adv * logps).mean().float()
- label: wrong
  note: unbiased std
  code: |
    import torch


    def grpo_loss(logps, rewards, group_ids, eps=1e-5):
        groups = {}
        for i, gid in enumerate(group_ids.tolist()):
            groups.setdefault(gid, []).append(i)
        with torch.no_grad():
            adv = torch.zeros(len(rewards))
            for members in groups.values():
                r = rewards[members]
                if r.max() == r.min():
                    continue
                std, mean = torch.std_mean(r)
                adv[members] = (r - mean) / (std + eps)
        return -torch.sum(adv * logps) / len(logps)
- label: wrong
  note: advantages not detached
  code: |
    import torch


    def grpo_loss(logps, rewards, group_ids, eps=1e-5):
        advantages = torch.zeros_like(rewards)
        for gid in group_ids.unique():
            mask = group_ids == gid
            r = rewards[mask]
            std = r.std(unbiased=False)
            if not torch.all(r == r[0]):
                advantages[mask] = (r - r.mean()) / (std + eps)
        return -(advantages * logps).mean()
- label: wrong
  note: eps inside the root
  code: |
    import torch


    def grpo_loss(logps, rewards, group_ids, eps=1e-5):
        _, inverse, counts = torch.unique(group_ids, return_inverse=True, return_counts=True)
        r = rewards.detach().double()
        centred = r - (torch.bincount(inverse, weights=r) / counts)[inverse]
        std = (torch.bincount(inverse, weights=centred ** 2) / counts).sqrt()
        adv = centred / (std[inverse] ** 2 + eps).sqrt()
        return -(adv * logps).mean().float()
- label: wrong
  note: unique_consecutive splits scattered groups
  code: |
    import torch


    def grpo_loss(logps, rewards, group_ids, eps=1e-5):
        _, inverse, counts = torch.unique_consecutive(group_ids, return_inverse=True, return_counts=True)
        r = rewards.detach().double()
        centred = r - (torch.bincount(inverse, weights=r) / counts)[inverse]
        std = (torch.bincount(inverse, weights=centred ** 2) / counts).sqrt()
        adv = centred / (std[inverse] + eps)
        return -(adv * logps).mean().float()
