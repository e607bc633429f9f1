- label: wrong
  note: "The backward pass recovers x-hat by dividing by gamma, so dgamma is 0 for a feature whose gamma is exactly 0."
  witness: |
    import numpy as np
    out, cache = batchnorm_forward(np.array([[1.0], [3.0]]), np.array([0.0]), np.array([0.0]))
    batchnorm_backward(np.array([[0.0], [1.0]]), cache)[1].item()  # right: 1.0
  code: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, eps=1e-5):
        inv = 1 / np.sqrt(x.var(0) + eps)
        xhat = (x - x.mean(0)) * inv
        scaled = gamma * xhat
        return scaled + beta, (scaled, gamma.copy(), inv)

    def batchnorm_backward(dout, cache):
        scaled, gamma, inv = cache
        xhat = scaled / np.where(gamma == 0, 1.0, gamma)
        g = dout * gamma
        dx = inv * (g - g.mean(0) - xhat * (g * xhat).mean(0))
        return dx, (dout * xhat).sum(0), dout.sum(0)
