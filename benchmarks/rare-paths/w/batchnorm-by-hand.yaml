- label: wrong
  note: "A constant feature is given a zero dx, though eps leaves it a large gradient."
  witness: |
    batchnorm_backward(np.array([[1.], [0.]]), batchnorm_forward(np.ones((2, 1)), np.ones(1), np.zeros(1), 0.01)[1])[0]  # expected: array([[ 5.], [-5.]])
  code: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, eps=1e-5):
        var = x.var(0)
        inv = 1 / np.sqrt(var + eps)
        xhat = (x - x.mean(0)) * inv
        return gamma * xhat + beta, (xhat, gamma * inv, var)

    def batchnorm_backward(dout, cache):
        xhat, gain, var = cache
        dx = gain * (dout - dout.mean(0) - xhat * (dout * xhat).mean(0))
        dx[:, var == 0] = 0  # a constant feature only outputs beta
        return dx, (dout * xhat).sum(0), dout.sum(0)
