- label: wrong
  note: "Recovers x-hat from the output to save memory; dgamma is 0 for a feature whose gamma is exactly 0."
  witness: |
    import numpy as np
    _, cache = batchnorm_forward(np.array([[1.0], [3.0]]), np.zeros(1), np.zeros(1))
    batchnorm_backward(np.array([[0.0], [1.0]]), cache)[1]
  code: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, eps=1e-5):
        centred = x - x.mean(0)
        inv = 1 / np.sqrt((centred ** 2).mean(0) + eps)
        xhat = centred * inv
        out = gamma * xhat + beta
        return out, (out, gamma, beta, inv)  # x-hat can be rebuilt from out

    def batchnorm_backward(dout, cache):
        out, gamma, beta, inv = cache
        xhat = (out - beta) / np.where(gamma == 0, 1.0, gamma)
        dbeta, dgamma = dout.sum(0), (dout * xhat).sum(0)
        n = len(dout)
        return gamma * inv * (dout - dbeta / n - xhat * dgamma / n), dgamma, dbeta
