import torch

from harness.author import mistake, right


def ppo_loss(new_logps, old_logps, advantages, clip_ratio=0.2):
    old_logps, advantages = old_logps.detach(), advantages.detach()
    ratio = torch.exp(new_logps - old_logps)
    clipped = ratio.clamp(1 - clip_ratio, 1 + clip_ratio)
    return -torch.minimum(ratio * advantages, clipped * advantages).mean()


@right
def by_the_sign_of_the_advantage(new_logps, old_logps, advantages, clip_ratio=0.2):
    ratio, advantages = _ratio(new_logps, old_logps), advantages.detach()
    capped, floored = ratio.clamp(max=1 + clip_ratio), ratio.clamp(min=1 - clip_ratio)
    return -torch.dot(torch.where(advantages > 0, capped, floored), advantages) / len(ratio)


@right
def by_a_ceiling_on_the_gain(new_logps, old_logps, advantages, clip_ratio=0.2):
    advantages = advantages.detach()
    ceiling = advantages + clip_ratio * advantages.abs()
    return torch.maximum(-_ratio(new_logps, old_logps) * advantages, -ceiling).mean()


@mistake("The ratio is never clipped. Take the lesser of the clipped and the unclipped term.")
def unclipped(new_logps, old_logps, advantages, clip_ratio=0.2):
    return -_terms(new_logps, old_logps, advantages, clip_ratio)[0].mean()


@mistake("Only the clipped term is used. Take the lesser of it and the unclipped term.")
def always_clipped(new_logps, old_logps, advantages, clip_ratio=0.2):
    return -_terms(new_logps, old_logps, advantages, clip_ratio)[1].mean()


@mistake("The greater of the two terms is taken. It should be the lesser.")
def maximum_taken(new_logps, old_logps, advantages, clip_ratio=0.2):
    return -torch.maximum(*_terms(new_logps, old_logps, advantages, clip_ratio)).mean()


@mistake("The minimum is taken before multiplying by the advantage, which fails when A < 0.")
def minimum_of_ratios(new_logps, old_logps, advantages, clip_ratio=0.2):
    return -(_ratio(new_logps, old_logps).clamp(max=1 + clip_ratio) * advantages.detach()).mean()


@mistake("The minus sign in front is missing: this is the objective, and the loss is its negative.")
def sign_flipped(new_logps, old_logps, advantages, clip_ratio=0.2):
    return -ppo_loss(new_logps, old_logps, advantages, clip_ratio)


@mistake("The terms are summed. They should be averaged.")
def summed(new_logps, old_logps, advantages, clip_ratio=0.2):
    return len(new_logps) * ppo_loss(new_logps, old_logps, advantages, clip_ratio)


@mistake(
    "The advantages are normalised first, as Stable-Baselines3 does by default. This problem asks "
    "you to use them as they are."
)
def advantages_normalised(new_logps, old_logps, advantages, clip_ratio=0.2):
    advantages = (advantages - advantages.mean()) / (advantages.std() + 1e-8)
    return ppo_loss(new_logps, old_logps, advantages, clip_ratio)


@mistake("The clip is fixed at 0.2. It should be clip_ratio.")
def fixed_clip(new_logps, old_logps, advantages, clip_ratio=0.2):
    return ppo_loss(new_logps, old_logps, advantages)


@mistake("A gradient reaches old_logps and advantages. Detach both.")
def nothing_detached(new_logps, old_logps, advantages, clip_ratio=0.2):
    return _loss((new_logps - old_logps).exp(), advantages, clip_ratio)


@mistake("A gradient reaches advantages. Detach them, as you do old_logps.")
def advantages_not_detached(new_logps, old_logps, advantages, clip_ratio=0.2):
    return _loss(_ratio(new_logps, old_logps), advantages, clip_ratio)


@mistake("A gradient reaches old_logps. Detach them, as you do advantages.")
def old_logps_not_detached(new_logps, old_logps, advantages, clip_ratio=0.2):
    return _loss((new_logps - old_logps).exp(), advantages.detach(), clip_ratio)


def _ratio(new_logps, old_logps):
    return (new_logps - old_logps.detach()).exp()


def _terms(new_logps, old_logps, advantages, clip_ratio):
    ratio, advantages = _ratio(new_logps, old_logps), advantages.detach()
    return ratio * advantages, ratio.clamp(1 - clip_ratio, 1 + clip_ratio) * advantages


def _loss(ratio, advantages, clip_ratio):
    clipped = ratio.clamp(1 - clip_ratio, 1 + clip_ratio)
    return -torch.minimum(ratio * advantages, clipped * advantages).mean()
