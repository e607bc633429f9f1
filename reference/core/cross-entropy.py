import torch

from harness.author import mistake, right


def cross_entropy_loss(logits, targets):
    rows = torch.arange(len(targets), device=logits.device)
    return (torch.logsumexp(logits, dim=1) - logits[rows, targets]).mean()


@right
def by_subtracting_the_maximum(logits, targets):
    shifted = logits - logits.max(dim=1, keepdim=True).values
    return -_pick(shifted - shifted.exp().sum(1, keepdim=True).log(), targets).mean()


@right
def as_a_difference_of_means(logits, targets):
    peak = logits.amax(1)
    log_totals = peak + (logits - peak[:, None]).exp().sum(1).log()
    one_hot = targets[:, None] == torch.arange(logits.shape[1], device=logits.device)
    return log_totals.mean() - (logits * one_hot).sum() / len(targets)


@right
def by_the_allowed_built_ins(logits, targets):
    return torch.nn.functional.nll_loss(logits.log_softmax(1), targets)


@mistake("log(softmax(x)) is −inf once a probability rounds to 0. Use x − logsumexp(x) instead.")
def log_of_softmax(logits, targets):
    return -_pick(logits.softmax(1).log(), targets).mean()


@mistake(
    "This is the log of a softmax. Even with the maximum subtracted, the target's probability can "
    "round to 0, and its log is −inf. Use x − logsumexp(x) instead."
)
def log_of_a_shifted_softmax(logits, targets):
    weights = (logits - logits.amax(1, keepdim=True)).exp()
    return -_pick(weights / weights.sum(1, keepdim=True), targets).log().mean()


@mistake("log(softmax(x)) can be −inf, and 0 times that is NaN. Use x − logsumexp(x) instead.")
def log_of_softmax_times_one_hot(logits, targets):
    one_hot = torch.nn.functional.one_hot(targets, logits.shape[1])
    return -(one_hot * logits.softmax(1).log()).sum(1).mean()


@mistake("exp(x) / Σ exp(x) overflows or underflows on large logits. Use x − logsumexp(x).")
def log_of_a_bare_softmax(logits, targets):
    return -_pick(logits.exp() / logits.exp().sum(1, keepdim=True), targets).log().mean()


@mistake("A small constant inside the logarithm caps each row's loss. Use x − logsumexp(x).")
def log_of_softmax_plus_epsilon(logits, targets):
    return -_pick((logits.softmax(1) + 1e-9).log(), targets).mean()


@mistake("exp overflows or underflows on large logits. Subtract each row's maximum first.")
def bare_exp(logits, targets):
    return (logits.exp().sum(1).log() - _pick(logits, targets)).mean()


@mistake("One maximum is subtracted from all rows, so the low ones underflow. Use each row's own.")
def one_maximum_for_all_rows(logits, targets):
    return bare_exp(logits - logits.max(), targets)


@mistake("The row's maximum is subtracted inside the logarithm, but not from the target's logit.")
def maximum_not_restored(logits, targets):
    shifted = logits - logits.amax(1, keepdim=True)
    return (shifted.logsumexp(1) - _pick(logits, targets)).mean()


@mistake("The rows' losses are summed. They should be averaged.")
def summed(logits, targets):
    return cross_entropy_loss(logits, targets) * len(targets)


@mistake("The sign is flipped: this is the mean log-probability, and the loss is its negative.")
def sign_flipped(logits, targets):
    return -cross_entropy_loss(logits, targets)


@mistake("The softmax runs over the batch. It should run over the classes, axis 1.")
def normalised_over_the_batch(logits, targets):
    return -_pick(logits.log_softmax(0), targets).mean()


@mistake("Every row is scored on every target, as logits[:, targets] does. Pick one for each row.")
def every_target_in_every_row(logits, targets):
    return -logits.log_softmax(1)[:, targets].mean()


def _pick(table, targets):
    return table.gather(1, targets[:, None]).squeeze(1)
