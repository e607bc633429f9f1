import numpy as np
from affine_layer import affine_backward, affine_forward
from softmax_loss import softmax_loss

from harness.author import mistake, right


def network_loss(params, X, y, decay):
    before, first = affine_forward(X, params["W1"], params["b1"])
    scores, second = affine_forward(np.maximum(0, before), params["W2"], params["b2"])
    loss, dscores = softmax_loss(scores, y)
    grads = {}
    dhidden, grads["W2"], grads["b2"] = affine_backward(dscores, second)
    _, grads["W1"], grads["b1"] = affine_backward(dhidden * (before > 0), first)
    for name in ("W1", "W2"):
        loss += decay / 2 * np.square(params[name]).sum()
        grads[name] += decay * params[name]
    return loss, grads


def train_network(X, y, width=32, classes=4, steps=200):
    params = {
        "W1": np.random.normal(scale=0.2, size=(X.shape[1], width)),
        "b1": np.zeros(width),
        "W2": np.random.normal(scale=0.2, size=(width, classes)),
        "b2": np.zeros(classes),
    }
    for _ in range(steps):
        _, grads = network_loss(params, X, y, decay=0)
        for name in params:
            params[name] -= grads[name]
    return params


@right
def written_out(params, X, y, decay):
    W1, b1, W2, b2 = (params[name] for name in ("W1", "b1", "W2", "b2"))
    hidden = (X @ W1 + b1).clip(0)
    scores = hidden @ W2 + b2
    log_probs = scores - np.logaddexp.reduce(scores, axis=1, keepdims=True)
    targets = np.eye(len(b2))[y]
    dscores = (np.exp(log_probs) - targets) / len(X)
    dbefore = np.where(hidden > 0, dscores @ W2.T, 0)
    loss = -(targets * log_probs).sum() / len(X) + decay * ((W1**2).sum() + (W2**2).sum()) / 2
    dW1, dW2 = X.T @ dbefore + decay * W1, hidden.T @ dscores + decay * W2
    return loss, {"W1": dW1, "b1": dbefore.sum(0), "W2": dW2, "b2": dscores.sum(0)}


@right
class InBatchesWithMomentum:
    def train_network(X, y):
        params = train_network(X, y, width=64, steps=0)
        speeds = dict.fromkeys(params, 0)
        for rows in np.random.randint(len(X), size=(300, 64)):
            for name, grad in network_loss(params, X[rows], y[rows], 1e-4)[1].items():
                speeds[name] = 0.9 * speeds[name] + grad
                params[name] -= 0.1 * speeds[name]
        return params


@mistake("The gradient passes through units that are off. The ReLU should stop it there.")
def no_relu_backward(params, X, y, decay):
    loss, grads = network_loss(params, X, y, decay)
    hidden = np.maximum(0, X @ params["W1"] + params["b1"])
    dhidden = softmax_loss(hidden @ params["W2"] + params["b2"], y)[1] @ params["W2"].T
    return loss, grads | {"W1": X.T @ dhidden + decay * params["W1"], "b1": dhidden.sum(0)}


@mistake("The decay is in the loss, but not in the gradients.")
def decay_only_in_loss(params, X, y, decay):
    return network_loss(params, X, y, decay)[0], network_loss(params, X, y, 0)[1]


@mistake("The penalty is decay times the sum of squares. It should be half of that.")
def no_half(params, X, y, decay):
    return network_loss(params, X, y, 2 * decay)


@mistake("The biases are decayed too. Only W1 and W2 should be.")
def decayed_biases(params, X, y, decay):
    loss, grads = network_loss(params, X, y, 0)
    loss += decay / 2 * sum(np.square(each).sum() for each in params.values())
    return loss, {name: grads[name] + decay * params[name] for name in params}


@mistake("The decay is ignored.")
def no_decay(params, X, y, decay):
    return network_loss(params, X, y, 0)
