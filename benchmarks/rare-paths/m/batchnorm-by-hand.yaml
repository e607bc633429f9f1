- label: wrong
  note: "A constant feature gets the scale 1, as in scikit-learn's StandardScaler, and not sqrt(eps). The output is right but its dx is far too small."
  witness: |
    import numpy as np
    _, cache = batchnorm_forward(np.ones((2, 1)), np.ones(1), np.zeros(1), 0.01)
    batchnorm_backward(np.array([[1.0], [-1.0]]), cache)[0]  # should be 10, -10
  code: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, eps=1e-5):
        var = x.var(axis=0)
        std = np.sqrt(var + eps)
        std[var == 0] = 1.0  # leave constant features unscaled
        xhat = (x - x.mean(axis=0)) / std
        return gamma * xhat + beta, (xhat, std, gamma.copy())

    def batchnorm_backward(dout, cache):
        xhat, std, gamma = cache
        g = dout * gamma
        dx = (g - g.mean(axis=0) - xhat * (g * xhat).mean(axis=0)) / std
        return dx, (dout * xhat).sum(axis=0), dout.sum(axis=0)
