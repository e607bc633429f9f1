- label: wrong
  note: "The backward pass recovers x-hat by dividing by gamma, so dgamma is 0 for a feature whose gamma is exactly 0."
  witness: |
    batchnorm_backward(np.array([[0.], [1.]]), batchnorm_forward(np.array([[1.], [3.]]), np.zeros(1), np.zeros(1))[1])[1]  # expected: array([0.999995])
  code: |
    import numpy as np


    def batchnorm_forward(x, gamma, beta, eps=1e-5):
        inv = 1 / np.sqrt(x.var(0) + eps)
        scaled = gamma * (x - x.mean(0)) * inv
        return scaled + beta, (scaled, gamma, inv)


    def batchnorm_backward(dout, cache):
        scaled, gamma, inv = cache
        xhat = scaled / np.where(gamma == 0, 1.0, gamma)
        dx = gamma * inv * (dout - dout.mean(0) - xhat * (dout * xhat).mean(0))
        return dx, (dout * xhat).sum(0), dout.sum(0)
