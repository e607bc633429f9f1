- label: wrong
  note: "The backward pass assumes that a constant feature has no gradient and zeroes its dx, which shows when a column of x has variance 0."
  witness: |
    import numpy as np
    _, cache = batchnorm_forward(np.array([[1.0, 2.0], [3.0, 2.0]]), np.ones(2), np.zeros(2), 0.01)
    batchnorm_backward(np.array([[0.0, 1.0], [0.0, 0.0]]), cache)[0]  # right: array([[ 0., 5.], [ 0., -5.]])
  code: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, eps=1e-5):
        var = x.var(axis=0)
        inv = 1 / np.sqrt(var + eps)
        xhat = (x - x.mean(axis=0)) * inv
        return gamma * xhat + beta, (xhat, gamma.copy(), inv, var)

    def batchnorm_backward(dout, cache):
        xhat, gamma, inv, var = cache
        g = dout * gamma
        dx = inv * (g - g.mean(axis=0) - xhat * (g * xhat).mean(axis=0))
        dx[:, var == 0] = 0.0  # a constant feature only gives beta
        return dx, (dout * xhat).sum(axis=0), dout.sum(axis=0)
