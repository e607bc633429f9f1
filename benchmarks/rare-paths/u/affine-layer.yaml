- label: wrong
  note: The cache holds the caller's x without a copy, so reusing that buffer before the backward pass corrupts dw.
  witness: |
    import numpy as np
    x = np.array([[1., 2.]])
    _, cache = affine_forward(x, np.ones((2, 1)), np.zeros(1))
    x[:] = 7
    affine_backward(np.ones((1, 1)), cache)[1]  # expected: array([[1.], [2.]])
  code: |
    def affine_forward(x, w, b):
        return x @ w + b, (x, w)

    def affine_backward(dout, cache):
        x, w = cache
        return dout @ w.T, x.T @ dout, dout.sum(0)
