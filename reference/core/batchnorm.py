import torch

from harness.author import mistake, right


def my_batch_norm(x, gamma, beta, running_mean, running_var, eps=1e-5, momentum=0.1, training=True):
    if training:
        mean, var = x.mean(0), x.var(0, correction=0)
        with torch.no_grad():
            running_mean.copy_((1 - momentum) * running_mean + momentum * mean)
            running_var.copy_((1 - momentum) * running_var + momentum * var)
    else:
        mean, var = running_mean, running_var
    return gamma * (x - mean) / torch.sqrt(var + eps) + beta


@right
def by_mean_of_squares(x, gamma, beta, mean, var, eps=1e-5, momentum=0.1, training=True):
    if training:
        running, mean = (mean, var), x.sum(0) / len(x)
        var = (x * x).sum(0) / len(x) - mean * mean
        _update(*running, mean, var, momentum)
    return (x - mean) * (var + eps) ** -0.5 * gamma + beta


@right
def by_one_scale_and_shift(x, gamma, beta, mean, var, eps=1e-5, momentum=0.1, training=True):
    if training:
        _update(mean, var, *_statistics(x), momentum)
        mean, var = _statistics(x)
    scale = gamma * torch.rsqrt(var + eps)
    return x * scale + (beta - mean * scale)


@mistake("eps is added outside the root. The divisor should be √(var + eps).")
def eps_outside_root(x, gamma, beta, mean, var, eps=1e-5, momentum=0.1, training=True):
    if training:
        _update(mean, var, *_statistics(x), momentum)
        mean, var = _statistics(x)
    return gamma * (x - mean) / (var.sqrt() + eps) + beta


@mistake("The variance divides by N − 1, as torch.var does by default. It should divide by N.")
def unbiased_variance(x, gamma, beta, mean, var, eps=1e-5, momentum=0.1, training=True):
    if training:
        _update(mean, var, x.mean(0), x.var(0), momentum)
        mean, var = x.mean(0), x.var(0)
    return _normalised(x, gamma, beta, mean, var, eps)


@mistake(
    "running_var takes the unbiased variance, divided by N − 1, as in PyTorch's own layer. This "
    "problem asks for the one divided by N, in the update too."
)
def unbiased_running_var(x, gamma, beta, mean, var, eps=1e-5, momentum=0.1, training=True):
    if training:
        _update(mean, var, x.mean(0), x.var(0), momentum)
        mean, var = _statistics(x)
    return _normalised(x, gamma, beta, mean, var, eps)


@mistake("The caller's running tensors never change. Update them in place, as with copy_.")
def not_in_place(x, gamma, beta, mean, var, eps=1e-5, momentum=0.1, training=True):
    return my_batch_norm(x, gamma, beta, mean.clone(), var.clone(), eps, momentum, training)


@mistake(
    "momentum weights the old value, as in Keras and Flax. This problem asks for PyTorch's "
    "meaning: momentum weights the batch, and 1 − momentum the old value."
)
def momentum_reversed(x, gamma, beta, mean, var, eps=1e-5, momentum=0.1, training=True):
    return my_batch_norm(x, gamma, beta, mean, var, eps, 1 - momentum, training)


@mistake("The batch's statistics are used in evaluation too. There, use the running tensors.")
def batch_in_evaluation(x, gamma, beta, mean, var, eps=1e-5, momentum=0.1, training=True):
    return my_batch_norm(x, gamma, beta, mean, var, eps, momentum if training else 0)


@mistake("The training flag is ignored. When it is false, use the running tensors, unchanged.")
def always_training(x, gamma, beta, mean, var, eps=1e-5, momentum=0.1, training=True):
    return my_batch_norm(x, gamma, beta, mean, var, eps, momentum)


@mistake("Training normalises by the running tensors. It should use the batch's own statistics.")
def running_in_training(x, gamma, beta, mean, var, eps=1e-5, momentum=0.1, training=True):
    if training:
        _update(mean, var, *_statistics(x), momentum)
    return _normalised(x, gamma, beta, mean, var, eps)


@mistake(
    "The batch's mean and variance are detached. Only the running update lies outside the graph: "
    "the gradient of x must flow through both."
)
def detached_statistics(x, gamma, beta, mean, var, eps=1e-5, momentum=0.1, training=True):
    if training:
        _update(mean, var, *_statistics(x), momentum)
        mean, var = _statistics(x.detach())
    return _normalised(x, gamma, beta, mean, var, eps)


@mistake("The running tensors join the graph. Update them under torch.no_grad().")
def update_in_graph(x, gamma, beta, mean, var, eps=1e-5, momentum=0.1, training=True):
    if training:
        for running, batch in zip((mean, var), _statistics(x), strict=True):
            running.mul_(1 - momentum).add_(momentum * batch)
        mean, var = _statistics(x)
    return _normalised(x, gamma, beta, mean, var, eps)


def _statistics(x):
    return x.mean(0), x.var(0, correction=0)


def _update(running_mean, running_var, mean, var, momentum):
    running_mean.lerp_(mean.detach(), momentum)
    running_var.lerp_(var.detach(), momentum)


def _normalised(x, gamma, beta, mean, var, eps):
    return gamma * (x - mean) / (var + eps).sqrt() + beta
