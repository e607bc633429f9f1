- label: wrong
  note: "The backward pass recovers x-hat from the output by dividing by gamma, so dgamma is 0 where gamma is exactly 0."
  witness: |
    import numpy as np
    _, c = batchnorm_forward(np.array([[1.0], [3.0]]), np.array([0.0]), np.array([1.0]))
    batchnorm_backward(np.array([[0.0], [1.0]]), c)[1]  # expected: array([0.999995])
  code: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, eps=1e-5):
        inv = 1 / np.sqrt(x.var(0) + eps)
        h = (x - x.mean(0)) * inv
        return gamma * h + beta, (gamma * h, gamma, inv)

    def batchnorm_backward(dout, cache):
        h, gamma, inv = cache
        h = h / np.where(gamma == 0, 1.0, gamma)
        dx = gamma * inv * (dout - dout.mean(0) - h * (dout * h).mean(0))
        return dx, (dout * h).sum(0), dout.sum(0)
