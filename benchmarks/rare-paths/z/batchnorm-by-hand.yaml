- label: wrong
  note: "A batch that already has mean 0 and variance 1 is not divided at all, so eps is ignored."
  witness: |
    import numpy as np
    batchnorm_forward(np.array([[-1.], [1.]]), np.ones(1), np.zeros(1), 0.1)[0]  # expected: array([[-0.95346259], [ 0.95346259]])
  code: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, eps=1e-5):
        mu, var = x.mean(0), x.var(0)
        inv = 1 / np.sqrt(var + eps)
        if np.allclose(mu, 0) and np.allclose(var, 1):
            inv = np.ones_like(var)  # already standardised
        xhat = (x - mu) * inv
        return gamma * xhat + beta, (xhat, inv, gamma.copy())

    def batchnorm_backward(dout, cache):
        xhat, inv, gamma = cache
        g = dout * gamma
        return inv * (g - g.mean(0) - xhat * (g * xhat).mean(0)), (dout * xhat).sum(0), dout.sum(0)
