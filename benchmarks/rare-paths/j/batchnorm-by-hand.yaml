- label: wrong
  note: "The backward pass recovers x-hat from the scaled output, so dgamma is 0 for a feature whose gamma is exactly 0."
  witness: |
    import numpy as np
    _, c = batchnorm_forward(np.array([[1.0], [3.0]]), np.zeros(1), np.zeros(1))
    batchnorm_backward(np.array([[0.0], [1.0]]), c)
  code: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, eps=1e-5):
        std = np.sqrt(x.var(axis=0) + eps)
        scaled = gamma * (x - x.mean(axis=0)) / std
        return scaled + beta, (scaled, gamma.copy(), std)

    def batchnorm_backward(dout, cache):
        scaled, gamma, std = cache
        xhat = scaled / np.where(gamma == 0, 1.0, gamma)
        dgamma, dbeta = (dout * xhat).sum(axis=0), dout.sum(axis=0)
        dx = gamma / std * (dout - (dbeta + xhat * dgamma) / len(dout))
        return dx, dgamma, dbeta
