- label: wrong
  note: Backward recovers x-hat from the output by dividing by gamma, so dgamma is 0 where gamma is 0.
  witness: |
    batchnorm_backward(np.array([[1.], [0.]]), batchnorm_forward(np.array([[1.], [3.]]), np.zeros(1), np.zeros(1))[1])[1]  # expected: array([-0.999995])
  code: |
    import numpy as np
    def batchnorm_forward(x, gamma, beta, eps=1e-5):
        std = np.sqrt(x.var(0) + eps)
        scaled = gamma * (x - x.mean(0)) / std
        return scaled + beta, (scaled, gamma.copy(), std)
    def batchnorm_backward(dout, cache):
        scaled, gamma, std = cache
        h = scaled / np.where(gamma == 0, 1, gamma)
        dx = gamma / std * (dout - dout.mean(0) - h * (dout * h).mean(0))
        return dx, (dout * h).sum(0), dout.sum(0)
