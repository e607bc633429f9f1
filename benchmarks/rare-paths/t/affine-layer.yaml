- label: wrong
  note: "The weight gradient is accumulated in a buffer kept in the cache, so a second backward call with one cache returns the sum of both."
  witness: |
    import numpy as np
    _, c = affine_forward(np.ones((1, 2)), np.ones((2, 1)), np.zeros(1))
    affine_backward(np.ones((1, 1)), c)
    affine_backward(np.ones((1, 1)), c)[1]  # expected: array([[1.], [1.]])
  code: |
    import numpy as np

    def affine_forward(x, w, b):
        return x @ w + b, (x, w, np.zeros(w.shape))

    def affine_backward(dout, cache):
        x, w, dw = cache
        dw += x.T @ dout
        return dout @ w.T, dw, dout.sum(0)
