- label: wrong
  note: "Saves memory by recovering x-hat from the output; dgamma is 0 where gamma is 0."
  witness: |
    batchnorm_backward(np.array([[1.],[0.]]), batchnorm_forward(np.array([[1.],[3.]]),np.zeros(1),np.zeros(1))[1])  # expected: dgamma -1
  code: |
    import numpy as np
    def batchnorm_forward(x, gamma, beta, eps=1e-5):
        inv = 1 / np.sqrt(x.var(0) + eps)
        y = (x - x.mean(0)) * inv * gamma
        return y + beta, (y, gamma.copy(), inv)
    def batchnorm_backward(dout, cache):
        y, g, inv = cache
        h = y / np.where(g == 0, 1, g)
        return g * inv * (dout - dout.mean(0) - h * (dout * h).mean(0)), (dout * h).sum(0), dout.sum(0)
