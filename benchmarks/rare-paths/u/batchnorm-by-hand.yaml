- label: wrong
  note: Recovers the normalised input from the output by dividing by gamma, so dgamma is lost where gamma is 0.
  witness: |
    _, cache = batchnorm_forward(np.array([[1.], [3.]]), np.zeros(1), np.zeros(1))
    batchnorm_backward(np.array([[0.], [1.]]), cache)[1]  # expected: array([0.999995])
  code: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, eps=1e-5):
        std = np.sqrt(x.var(0) + eps)
        scaled = gamma * (x - x.mean(0)) / std
        return scaled + beta, (scaled, gamma.copy(), std)

    def batchnorm_backward(dout, cache):
        scaled, gamma, std = cache
        xhat = scaled / np.where(gamma == 0, 1, gamma)
        dx = gamma / std * (dout - dout.mean(0) - xhat * (dout * xhat).mean(0))
        return dx, (dout * xhat).sum(0), dout.sum(0)
