import numpy as np

from harness.author import mistake, right


def affine_forward(x, w, b):
    return x @ w + b, (x, w)


def affine_backward(dout, cache):
    x, w = cache
    return dout @ w.T, x.T @ dout, np.sum(dout, axis=0)


@right
class ByEinsum:
    def affine_backward(dout, cache):
        x, w = cache
        return np.einsum("nm,dm->nd", dout, w), np.einsum("nd,nm->dm", x, dout), dout.sum(0)


@right
class WithAColumnOfOnes:
    def affine_forward(x, w, b):
        padded, stacked = np.column_stack([x, np.ones(len(x))]), np.vstack([w, b])
        return padded @ stacked, lambda dout: (dout @ stacked.T, padded.T @ dout)

    def affine_backward(dout, cache):
        dpadded, dstacked = cache(dout)
        return dpadded[:, :-1], dstacked[:-1], dstacked[-1]


@mistake("The bias is left out of the output.")
def no_bias(x, w, b):
    return x @ w, (x, w)


@mistake("db is the mean of dout's rows. Every row uses b, so it should be their sum.")
class MeanForBias:
    def affine_backward(dout, cache):
        x, w = cache
        return dout @ w.T, x.T @ dout, dout.mean(0)


@mistake("dw and db are divided by N. Any averaging is in dout already.")
class Averaged:
    def affine_backward(dout, cache):
        x, w = cache
        return dout @ w.T, x.T @ dout / len(x), dout.mean(0)


@mistake("dw is transposed. It should have the shape of w, (D, M).")
class TransposedWeights:
    def affine_backward(dout, cache):
        x, w = cache
        return dout @ w.T, dout.T @ x, dout.sum(0)


@mistake("db has the shape (1, M). It should have the shape of b, (M,).")
class KeptAxis:
    def affine_backward(dout, cache):
        x, w = cache
        return dout @ w.T, x.T @ dout, dout.sum(0, keepdims=True)


_last = {}


@mistake("Every call shares one cache, so the backward pass sees the latest call's inputs.")
class SharedCache:
    def affine_forward(x, w, b):
        _last.update(x=x, w=w)
        return x @ w + b, _last.values()
