- label: wrong
  note: "The cache keeps gamma * xhat and backward divides it by gamma, so a feature whose gamma is 0 gets no dgamma."
  witness: |
    _, c = batchnorm_forward(np.array([[-1.0], [1.0]]), np.zeros(1), np.zeros(1))
    batchnorm_backward(np.array([[0.0], [1.0]]), c)[1]  # expected: array([0.999995])
  code: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, eps=1e-5):
        inv = 1 / np.sqrt(x.var(0) + eps)
        scaled = (x - x.mean(0)) * inv * gamma
        return scaled + beta, (scaled, gamma.copy(), inv)
    def batchnorm_backward(dout, cache):
        scaled, gamma, inv = cache
        xhat = scaled / (gamma + 1e-30)
        dx = gamma * inv * (dout - dout.mean(0) - xhat * (dout * xhat).mean(0))
        return dx, (dout * xhat).sum(0), dout.sum(0)
