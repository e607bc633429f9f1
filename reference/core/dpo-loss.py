import torch.nn.functional as F

from harness.author import mistake, right


def dpo_loss(
    policy_chosen_logps, policy_rejected_logps, ref_chosen_logps, ref_rejected_logps, beta=0.1
):
    chosen_reward = policy_chosen_logps - ref_chosen_logps
    rejected_reward = policy_rejected_logps - ref_rejected_logps
    # logsigmoid stays finite where the sigmoid itself would round to 0.
    return -F.logsigmoid(beta * (chosen_reward - rejected_reward)).mean()


@right
def by_softplus_scaling_first(chosen, rejected, ref_chosen, ref_rejected, beta=0.1):
    gain = beta * chosen + beta * ref_rejected.detach()
    return F.softplus(beta * rejected + beta * ref_chosen.detach() - gain).mean()


@right
def by_log1p(chosen, rejected, ref_chosen, ref_rejected, beta=0.1):
    z = beta * ((chosen - rejected) - (ref_chosen - ref_rejected))
    return ((-z).clamp(min=0) + (-z.abs()).exp().log1p()).mean()


@mistake("The sigmoid rounds to 0 at very negative margins, and its log is −inf. Use logsigmoid.")
def log_of_sigmoid(chosen, rejected, ref_chosen, ref_rejected, beta=0.1):
    return -(beta * _margin(chosen, rejected, ref_chosen, ref_rejected)).sigmoid().log().mean()


@mistake("A small constant inside the logarithm caps the loss of a bad pair. Use logsigmoid.")
def log_of_sigmoid_plus_epsilon(chosen, rejected, ref_chosen, ref_rejected, beta=0.1):
    chance = (beta * _margin(chosen, rejected, ref_chosen, ref_rejected)).sigmoid()
    return -(chance + 1e-8).log().mean()


@mistake("The margin has the wrong sign, so this trains the policy to prefer the rejected answer.")
def margin_reversed(chosen, rejected, ref_chosen, ref_rejected, beta=0.1):
    return dpo_loss(rejected, chosen, ref_rejected, ref_chosen, beta)


@mistake("The minus sign in front is missing: the loss is the mean of −log σ.")
def sign_flipped(chosen, rejected, ref_chosen, ref_rejected, beta=0.1):
    return -dpo_loss(chosen, rejected, ref_chosen, ref_rejected, beta)


@mistake("The reference model is ignored. Subtract its log-probability from the policy's.")
def no_reference(chosen, rejected, ref_chosen, ref_rejected, beta=0.1):
    return dpo_loss(chosen, rejected, 0, 0, beta)


@mistake("The reference's preference is added to the margin. It should be subtracted.")
def reference_added(chosen, rejected, ref_chosen, ref_rejected, beta=0.1):
    return dpo_loss(chosen, rejected, ref_rejected, ref_chosen, beta)


@mistake("beta multiplies the loss. It belongs inside the sigmoid, on the margin.")
def beta_outside(chosen, rejected, ref_chosen, ref_rejected, beta=0.1):
    return beta * dpo_loss(chosen, rejected, ref_chosen, ref_rejected, 1)


@mistake("beta has no effect. It should multiply the margin.")
def no_beta(chosen, rejected, ref_chosen, ref_rejected, beta=0.1):
    return dpo_loss(chosen, rejected, ref_chosen, ref_rejected, 1)


@mistake("The pairs' losses are summed. They should be averaged.")
def summed(chosen, rejected, ref_chosen, ref_rejected, beta=0.1):
    return len(chosen) * dpo_loss(chosen, rejected, ref_chosen, ref_rejected, beta)


def _margin(chosen, rejected, ref_chosen, ref_rejected):
    return (chosen - ref_chosen) - (rejected - ref_rejected)
