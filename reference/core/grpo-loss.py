import torch

from harness.author import mistake, right


def grpo_loss(logps, rewards, group_ids, eps=1e-5):
    siblings = group_ids[:, None] == group_ids  # (B, B): row b marks the members of b's group

    def group_mean(values):
        return (siblings * values).sum(dim=1) / siblings.sum(dim=1)

    centred = rewards - group_mean(rewards)
    advantages = centred / (torch.sqrt(group_mean(centred**2)) + eps)
    return -(advantages.detach() * logps).mean()


@right
def one_group_at_a_time(logps, rewards, group_ids, eps=1e-5):
    return _loss(logps, rewards, group_ids, lambda r: (r - r.mean()) / (_std(r) + eps))


@right
def by_scattered_moments(logps, rewards, group_ids, eps=1e-5):
    _, index, sizes = group_ids.unique(return_inverse=True, return_counts=True)
    rewards = rewards.detach()
    mean, square = (
        (rewards.new_zeros(len(sizes)).index_add(0, index, values) / sizes)[index]
        for values in (rewards, rewards**2)
    )
    std = (square - mean**2).clamp(min=0).sqrt()
    return -torch.dot((rewards - mean) / (std + eps), logps) / len(logps)


@mistake("The variance divides by n − 1, as torch.std does by default. This problem asks for n.")
def sample_std(logps, rewards, group_ids, eps=1e-5):
    return _loss(logps, rewards, group_ids, lambda r: (r - r.mean()) / (r.std() + eps))


@mistake("In groups of several, the variance divides by n − 1. Use std(correction=0), for n.")
def sample_std_but_for_lone_answers(logps, rewards, group_ids, eps=1e-5):
    def normalise(r):
        return (r - r.mean()) / (r.std() + eps) if len(r) > 1 else 0.0

    return _loss(logps, rewards, group_ids, normalise)


@mistake("eps is inside the root. It should be added to the standard deviation.")
def eps_inside_the_root(logps, rewards, group_ids, eps=1e-5):
    return _loss(logps, rewards, group_ids, lambda r: (r - r.mean()) / (_std(r) ** 2 + eps).sqrt())


@mistake("The rewards are divided by the variance. They should be divided by its root.")
def divided_by_variance(logps, rewards, group_ids, eps=1e-5):
    return _loss(logps, rewards, group_ids, lambda r: (r - r.mean()) / (_std(r) ** 2 + eps))


@mistake(
    "The rewards are centred but not scaled, as in Dr. GRPO. This problem asks you to divide by "
    "the group's std plus eps."
)
def only_centred(logps, rewards, group_ids, eps=1e-5):
    return _loss(logps, rewards, group_ids, lambda r: r - r.mean())


@mistake("The mean and std are those of the whole batch. Each group should have its own.")
def groups_ignored(logps, rewards, group_ids, eps=1e-5):
    return grpo_loss(logps, rewards, torch.zeros_like(group_ids), eps)


@mistake(
    "The loss is averaged in each group, then over groups. Average over all B answers at once."
)
def mean_of_group_means(logps, rewards, group_ids, eps=1e-5):
    groups = [group_ids == group for group in group_ids.unique()]
    return sum(grpo_loss(logps[g], rewards[g], group_ids[g], eps) for g in groups) / len(groups)


@mistake("The minus sign in front is missing, so this makes the worse answers likelier.")
def sign_flipped(logps, rewards, group_ids, eps=1e-5):
    return -grpo_loss(logps, rewards, group_ids, eps)


@mistake("eps is fixed at 1e-5. It should be the argument.")
def fixed_eps(logps, rewards, group_ids, eps=1e-5):
    return grpo_loss(logps, rewards, group_ids)


@mistake("A gradient reaches rewards. The advantages are constants, so detach them.")
def rewards_not_detached(logps, rewards, group_ids, eps=1e-5):
    advantages = _by_group(rewards, group_ids, lambda r: (r - r.mean()) / (_std(r) + eps))
    return -(advantages * logps).mean()


def _std(rewards):
    return rewards.std(correction=0)


def _by_group(rewards, group_ids, normalise):
    advantages = torch.zeros_like(rewards)
    for group in group_ids.unique():
        advantages[group_ids == group] = normalise(rewards[group_ids == group])
    return advantages


def _loss(logps, rewards, group_ids, normalise):
    return -(_by_group(rewards.detach(), group_ids, normalise) * logps).mean()
