- label: wrong
  note: "Caches the scaled activations and divides gamma out again, so dgamma is 0 for a feature whose gamma is exactly 0."
  witness: |
    import numpy as np
    _, c = batchnorm_forward(np.array([[1.0], [3.0]]), np.zeros(1), np.zeros(1))
    batchnorm_backward(np.array([[0.0], [1.0]]), c)[1]
  code: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, eps=1e-5):
        inv = 1 / np.sqrt(x.var(axis=0) + eps)
        scaled = (x - x.mean(axis=0)) * inv * gamma
        return scaled + beta, (scaled, gamma.copy(), inv)

    def batchnorm_backward(dout, cache):
        scaled, gamma, inv = cache
        xhat = scaled / np.where(gamma == 0, 1.0, gamma)
        dgamma, dbeta = (dout * xhat).sum(axis=0), dout.sum(axis=0)
        dx = gamma * inv * (dout - (dbeta + xhat * dgamma) / len(dout))
        return dx, dgamma, dbeta
