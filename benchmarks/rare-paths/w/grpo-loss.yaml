- label: wrong
  note: "Sorted ids whose group count divides B are assumed to form groups of equal size."
  witness: |
    grpo_loss(torch.tensor([-1., -2., -3., -4.]), torch.tensor([5., 0., 1., 2.]), torch.tensor([0, 1, 1, 1]))  # expected: tensor(0.6124)
  code: |
    import torch

    def grpo_loss(logps, rewards, group_ids, eps=1e-5):
        r, G = rewards.detach().double(), len(group_ids.unique())
        if len(r) % G == 0 and bool((group_ids.diff() >= 0).all()):
            r = r.reshape(G, -1)
            adv = ((r - r.mean(1, keepdim=True)) / (r.std(1, unbiased=False, keepdim=True) + eps)).flatten()
        else:
            same = (group_ids[:, None] == group_ids).double()
            centred = r - same @ r / same.sum(1)
            adv = centred / ((same @ centred.square() / same.sum(1)).sqrt() + eps)
        return -(adv.float() * logps).mean()
