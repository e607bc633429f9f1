- label: wrong
  note: Recovers x-hat from the output, so dgamma is 0 for a feature whose gamma is 0.
  witness: |
    batchnorm_backward(np.array([[1.],[0.]]),batchnorm_forward(np.array([[1.],[3.]]),np.zeros(1),np.zeros(1))[1])
  code: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, eps=1e-5):
        sd = np.sqrt(x.var(0) + eps)
        y = gamma * (x - x.mean(0)) / sd
        return y + beta, (y, gamma, sd)
    def batchnorm_backward(dout, cache):
        y, g, sd = cache
        h = y / np.where(g == 0, 1, g)
        return g / sd * (dout - dout.mean(0) - h * (dout * h).mean(0)), (dout * h).sum(0), dout.sum(0)
