- label: wrong
  note: "Skips dead rows of dout by their sum, so rows that cancel to 0 are lost."
  witness: |
    affine_backward(np.array([[1.,-1.]]), affine_forward(np.ones((1,1)),np.array([[1.,2.]]),np.zeros(2))[1])  # expected: dx -1
  code: |
    import numpy as np
    def affine_forward(x, w, b):
        return x @ w + b, (x.copy(), w.copy())
    def affine_backward(dout, cache):
        x, w = cache
        live = dout.sum(1) != 0
        dx = np.zeros(x.shape)
        dx[live] = dout[live] @ w.T
        return dx, x[live].T @ dout[live], dout.sum(0)
