import numpy as np

from harness.author import mistake, right


def softmax_loss(scores, labels):
    shifted = scores - scores.max(1, keepdims=True)
    log_probs = shifted - np.log(np.exp(shifted).sum(1, keepdims=True))
    is_true = labels[:, None] == np.arange(scores.shape[1])
    return -log_probs[is_true].mean(), (np.exp(log_probs) - is_true) / len(scores)


@right
def by_logaddexp(scores, labels):
    rows, totals = np.arange(len(labels)), np.logaddexp.reduce(scores, axis=1)
    dscores = np.exp(scores - totals[:, None])
    dscores[rows, labels] -= 1
    return (totals - scores[rows, labels]).mean(), dscores / len(rows)


@right
def row_by_row(scores, labels):
    loss, dscores = 0.0, np.zeros_like(scores)
    for row, label, gradient in zip(scores, labels, dscores, strict=True):
        weights = np.exp(row - row.max())
        loss += np.log(weights.sum()) + row.max() - row[label]
        gradient += weights / weights.sum()
        gradient[label] -= 1
    return loss / len(scores), dscores / len(scores)


@mistake("The loss and its gradient are summed over the rows. They should be divided by N.")
def summed(scores, labels):
    loss, dscores = softmax_loss(scores, labels)
    return loss * len(scores), dscores * len(scores)


@mistake("The gradient is not divided by N, though the loss is.")
def gradient_not_averaged(scores, labels):
    loss, dscores = softmax_loss(scores, labels)
    return loss, dscores * len(scores)


@mistake("The gradient is the probabilities alone. Subtract 1 at each row's true class.")
def no_true_class(scores, labels):
    return softmax_loss(scores, labels)[0], _probabilities(scores) / len(scores)


@mistake("exp overflows or underflows on large scores. Subtract each row's maximum first.")
def unshifted(scores, labels):
    log_probs = scores - np.log(np.exp(scores).sum(1, keepdims=True))
    is_true = np.eye(scores.shape[1], dtype=bool)[labels]
    return -log_probs[is_true].mean(), (np.exp(log_probs) - is_true) / len(scores)


@mistake("A tiny probability rounds to 0 before its log is taken. Compute the log directly.")
def log_of_probability(scores, labels):
    chosen = _probabilities(scores)[np.arange(len(labels)), labels]
    return -np.log(chosen).mean(), softmax_loss(scores, labels)[1]


def _probabilities(scores):
    weights = np.exp(scores - scores.max(1, keepdims=True))
    return weights / weights.sum(1, keepdims=True)
