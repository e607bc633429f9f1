- label: right
  note: "Loops over features and rows, adding the three paths."
  code: |
    import math

    import numpy as np


    def batchnorm_forward(x, gamma, beta, eps=1e-5):
        n, d = x.shape
        out = np.zeros((n, d))
        stats = []
        for j in range(d):
            mu = sum(x[:, j]) / n
            var = sum((value - mu) ** 2 for value in x[:, j]) / n
            stats.append((mu, math.sqrt(var + eps)))
            for i in range(n):
                out[i, j] = gamma[j] * (x[i, j] - mu) / stats[j][1] + beta[j]
        return out, {"x": x, "gamma": gamma, "stats": stats}


    def batchnorm_backward(dout, cache):
        x, gamma = cache["x"], cache["gamma"]
        n, d = x.shape
        dx, dgamma, dbeta = np.zeros((n, d)), np.zeros(d), np.zeros(d)
        for j, (mu, std) in enumerate(cache["stats"]):
            dmu = dvar = 0.0
            for i in range(n):
                dbeta[j] += dout[i, j]
                dgamma[j] += dout[i, j] * (x[i, j] - mu) / std
                dmu -= dout[i, j] * gamma[j] / std
                dvar -= 0.5 * dout[i, j] * gamma[j] * (x[i, j] - mu) / std ** 3
            for i in range(n):
                dx[i, j] = dout[i, j] * gamma[j] / std + dmu / n + dvar * 2 * (x[i, j] - mu) / n
        return dx, dgamma, dbeta
- label: right
  note: "The compact closed form."
  code: |
    import numpy as np


    def batchnorm_forward(x, gamma, beta, eps=1e-5):
        std = np.sqrt(x.var(axis=0) + eps)
        xhat = (x - x.mean(axis=0)) / std
        return gamma * xhat + beta, (xhat, std, gamma)


    def batchnorm_backward(dout, cache):
        xhat, std, gamma = cache
        dgamma, dbeta = (dout * xhat).sum(axis=0), dout.sum(axis=0)
        g = dout * gamma
        dx = (g - g.mean(axis=0) - xhat * (g * xhat).mean(axis=0)) / std
        return dx, dgamma, dbeta
- label: right
  note: "Stores each feature's full N by N Jacobian in an object."
  code: |
    from types import SimpleNamespace

    import numpy as np


    def batchnorm_forward(x, gamma, beta, eps=1e-5):
        n = len(x)
        centring = np.eye(n) - 1 / n
        c = centring @ x
        r = (np.einsum("nd,nd->d", c, c) / n + eps) ** -0.5
        z = c * r
        jacobian = (centring[:, :, None] - z[:, None] * z[None] / n) * r * gamma
        return z * gamma + beta, SimpleNamespace(z=z, jacobian=jacobian)


    def batchnorm_backward(dout, cache):
        return (
            np.einsum("id,ijd->jd", dout, cache.jacobian),
            np.einsum("id,id->d", dout, cache.z),
            np.einsum("id->d", dout),
        )
- label: wrong
  note: "Common: leaves out the path through the variance."
  code: |
    import numpy as np


    def batchnorm_forward(x, gamma, beta, eps=1e-5):
        std = np.sqrt(x.var(axis=0) + eps)
        xhat = (x - x.mean(axis=0)) / std
        return gamma * xhat + beta, (xhat, std, gamma)


    def batchnorm_backward(dout, cache):
        xhat, std, gamma = cache
        dgamma, dbeta = (dout * xhat).sum(axis=0), dout.sum(axis=0)
        g = dout * gamma
        dx = (g - g.mean(axis=0)) / std
        return dx, dgamma, dbeta
- label: wrong
  note: "Common: uses the unbiased variance."
  code: |
    import numpy as np


    def batchnorm_forward(x, gamma, beta, eps=1e-5):
        std = np.sqrt(x.var(axis=0, ddof=1) + eps)
        xhat = (x - x.mean(axis=0)) / std
        return gamma * xhat + beta, (xhat, std, gamma)


    def batchnorm_backward(dout, cache):
        xhat, std, gamma = cache
        dgamma, dbeta = (dout * xhat).sum(axis=0), dout.sum(axis=0)
        g = dout * gamma
        dx = (g - g.mean(axis=0) - xhat * (g * xhat).mean(axis=0)) / std
        return dx, dgamma, dbeta
- label: wrong
  note: "Subtle: backward overwrites the cached xhat, so a second call is wrong."
  code: |
    import numpy as np


    def batchnorm_forward(x, gamma, beta, eps=1e-5):
        std = np.sqrt(x.var(axis=0) + eps)
        xhat = (x - x.mean(axis=0)) / std
        return gamma * xhat + beta, (xhat, std, gamma)


    def batchnorm_backward(dout, cache):
        xhat, std, gamma = cache
        dgamma, dbeta = (dout * xhat).sum(axis=0), dout.sum(axis=0)
        g = dout * gamma
        xhat *= (g * xhat).mean(axis=0)
        dx = (g - g.mean(axis=0) - xhat) / std
        return dx, dgamma, dbeta
- label: wrong
  note: "Subtle: backward uses the default eps, whatever forward was given."
  code: |
    import numpy as np


    def batchnorm_forward(x, gamma, beta, eps=1e-5):
        std = np.sqrt(x.var(axis=0) + eps)
        xhat = (x - x.mean(axis=0)) / std
        return gamma * xhat + beta, (xhat, x.var(axis=0), gamma)


    def batchnorm_backward(dout, cache):
        xhat, var, gamma = cache
        std = np.sqrt(var + 1e-5)
        dgamma, dbeta = (dout * xhat).sum(axis=0), dout.sum(axis=0)
        g = dout * gamma
        dx = (g - g.mean(axis=0) - xhat * (g * xhat).mean(axis=0)) / std
        return dx, dgamma, dbeta
