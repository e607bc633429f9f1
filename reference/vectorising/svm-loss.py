import numpy as np

from harness.author import mistake, right, slow


def svm_loss(W, X, y, reg):
    rows = np.arange(len(X))
    scores = X @ W
    margins = np.maximum(0, scores - scores[rows, y][:, None] + 1)
    margins[rows, y] = 0
    loss = margins.sum() / len(X) + reg * np.square(W).sum()

    # Each class within the margin pushes its own score down, and the true class's up.
    dscores = np.sign(margins)
    dscores[rows, y] = -dscores.sum(1)
    return loss, X.T @ dscores / len(X) + 2 * reg * W


@right
def by_one_hot(W, X, y, reg):
    is_true = np.eye(W.shape[1])[y]
    scores = X.dot(W)
    margins = (scores - (scores * is_true).sum(1, keepdims=True) + 1).clip(0) * (1 - is_true)
    dscores = (margins > 0) - is_true * np.count_nonzero(margins, axis=1)[:, None]
    loss = margins.sum(1).mean() + reg * np.sum(W * W)
    return loss, np.einsum("nd,nc->dc", X, dscores) / len(X) + 2 * reg * W


@right
def in_batches(W, X, y, reg):
    loss, dW = 0.0, np.zeros_like(W)
    for start in range(0, len(X), 32):
        batch = slice(start, start + 32)
        own, gradient = svm_loss(W, X[batch], y[batch], reg)
        loss += own * len(y[batch]) / len(X)
        dW += gradient * len(y[batch]) / len(X)
    return loss, dW


@slow("no loops")
def example_by_example(W, X, y, reg):
    loss, dW = 0.0, np.zeros_like(W)
    for i in range(len(X)):
        own, gradient = svm_loss(W, X[i : i + 1], y[i : i + 1], reg)
        loss, dW = loss + own, dW + gradient
    return loss / len(X), dW / len(X)


@slow("memory")
def outer_products(W, X, y, reg):
    is_true = np.eye(W.shape[1])[y]
    within = (X @ W - (X @ W * is_true).sum(1, keepdims=True) + 1 > 0) * (1 - is_true)
    dscores = within - is_true * within.sum(1, keepdims=True)
    return svm_loss(W, X, y, reg)[0], (X[:, :, None] * dscores[:, None]).mean(0) + 2 * reg * W


@mistake("The loss is 1 too large. The true class's own term should be left out.")
def true_class_counted(W, X, y, reg):
    loss, dW = svm_loss(W, X, y, reg)
    return loss + 1, dW


@mistake("The penalty is halved, in the loss and in the gradient. The formula has no ½.")
def half_the_penalty(W, X, y, reg):
    return svm_loss(W, X, y, reg / 2)


@mistake("The penalty's gradient is reg * W. It should be twice that.")
def half_the_penalty_gradient(W, X, y, reg):
    loss, dW = svm_loss(W, X, y, reg)
    return loss, dW - reg * W


@mistake("The gradient leaves out the penalty.")
def no_penalty_gradient(W, X, y, reg):
    return svm_loss(W, X, y, reg)[0], svm_loss(W, X, y, 0)[1]


@mistake("The examples' gradients are summed. Like the loss, they should be averaged.")
def gradient_summed(W, X, y, reg):
    return svm_loss(W, X, y, reg)[0], len(X) * svm_loss(W, X, y, 0)[1] + 2 * reg * W
