- label: wrong
  note: "Backward recovers the normalised input by dividing by gamma, so dgamma is 0 wherever gamma is 0."
  witness: |
    cache = batchnorm_forward(np.array([[-1.], [1.]]), np.zeros(1), np.zeros(1))[1]
    batchnorm_backward(np.array([[0.], [1.]]), cache)[1]  # expected: [0.999995]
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
