- label: wrong
  note: Rows of dout that sum to zero are taken for dead rows and left out of dw.
  witness: |
    affine_backward(np.array([[1., -1.]]), affine_forward(np.array([[2.]]), np.ones((1, 2)), np.zeros(2))[1])[1]  # expected: array([[ 2., -2.]])
  code: |
    import numpy as np
    def affine_forward(x, w, b):
        return x @ w + b, (x.copy(), w.copy())
    def affine_backward(dout, cache):
        x, w = cache
        live = dout.sum(1) != 0
        return dout @ w.T, x[live].T @ dout[live], dout.sum(0)
