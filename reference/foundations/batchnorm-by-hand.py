import numpy as np

from harness.author import mistake, right


def batchnorm_forward(x, gamma, beta, eps=1e-5):
    root = np.sqrt(x.var(0) + eps)
    normal = (x - x.mean(0)) / root
    return gamma * normal + beta, (normal, gamma, root)


def batchnorm_backward(dout, cache):
    normal, gamma, root = cache
    dnormal = dout * gamma
    through_mean = dnormal.mean(0)
    through_variance = normal * (dnormal * normal).mean(0)
    dx = (dnormal - through_mean - through_variance) / root
    return dx, (dout * normal).sum(0), dout.sum(0)


@right
class StepByStep:
    def batchnorm_forward(x, gamma, beta, eps=1e-5):
        centred = x - x.sum(0) / len(x)
        var = (centred**2).sum(0) / len(x) + eps
        return centred * var**-0.5 * gamma + beta, {"centred": centred, "var": var, "gamma": gamma}

    def batchnorm_backward(dout, cache):
        centred, var, gamma = cache.values()
        dvar = (dout * gamma * centred).sum(0) * -0.5 * var**-1.5
        dcentred = dout * gamma * var**-0.5 + 2 * centred * dvar / len(dout)
        return dcentred - dcentred.mean(0), (dout * centred).sum(0) * var**-0.5, dout.sum(0)


@right
class FromTheOtherGradients:
    def batchnorm_backward(dout, cache):
        normal, gamma, root = cache
        dgamma, dbeta = np.einsum("nd,nd->d", dout, normal), dout.sum(0)
        dx = gamma / (len(dout) * root) * (len(dout) * dout - dbeta - normal * dgamma)
        return dx, dgamma, dbeta


@mistake("The variance divides by N − 1. It should divide by N.")
def unbiased_variance(x, gamma, beta, eps=1e-5):
    return _finish(x - x.mean(0), np.sqrt(x.var(0, ddof=1) + eps), gamma, beta)


@mistake("eps is added outside the root. The divisor should be √(var + eps).")
def eps_outside_root(x, gamma, beta, eps=1e-5):
    return _finish(x - x.mean(0), x.std(0) + eps, gamma, beta)


@mistake("dx treats the mean and the variance as constants. Both depend on x.")
class ConstantStatistics:
    def batchnorm_backward(dout, cache):
        _, gamma, root = cache
        return dout * gamma / root, *_scale_and_shift(dout, cache)


@mistake("dx lacks the path through the variance.")
class NoVariancePath:
    def batchnorm_backward(dout, cache):
        _, gamma, root = cache
        return (dout - dout.mean(0)) * gamma / root, *_scale_and_shift(dout, cache)


@mistake("dx lacks the path through the mean.")
class NoMeanPath:
    def batchnorm_backward(dout, cache):
        normal, gamma, root = cache
        dx = (dout - normal * (dout * normal).mean(0)) * gamma / root
        return dx, *_scale_and_shift(dout, cache)


@mistake("dx lacks the factor gamma.")
class NoGamma:
    def batchnorm_backward(dout, cache):
        normal, _, root = cache
        dx = (dout - dout.mean(0) - normal * (dout * normal).mean(0)) / root
        return dx, *_scale_and_shift(dout, cache)


def _finish(centred, root, gamma, beta):
    return gamma * centred / root + beta, (centred / root, gamma, root)


def _scale_and_shift(dout, cache):
    return (dout * cache[0]).sum(0), dout.sum(0)
